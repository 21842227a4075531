#include "base/portable_math.h"
#include "lua/library/libraries.h"

#include <cmath>
#include <limits>
#include <numbers>

namespace stillwell::lua {
namespace {

constexpr double radiansPerDegree = std::numbers::pi / 180;

template <Formula Compute, int Arity>
void applyFormula(Call& call) {
    const double x = call.checkNumber(0);
    call.push(Compute(x, Arity == 2 ? call.checkNumber(1) : 0));
}

/// `Compute` must give a NaN for a NaN.
template <Formula Compute, int Arity = 1>
constexpr Builtin formula(std::string_view name) {
    return {.name = name, .run = applyFormula<Compute, Arity>, .formula = Compute, .formulaArity = Arity};
}

double absOf(double x, double /*unused*/) {
    return std::abs(x);
}
double floorOf(double x, double /*unused*/) {
    return std::floor(x);
}
double ceilOf(double x, double /*unused*/) {
    return std::ceil(x);
}
double sqrtOf(double x, double /*unused*/) {
    return std::sqrt(x);
}
double degreesOf(double x, double /*unused*/) {
    return x / radiansPerDegree;
}
double radiansOf(double x, double /*unused*/) {
    return x * radiansPerDegree;
}

template <double (*Function)(double)>
double plainly(double x, double /*unused*/) {
    return Function(x);
}

template <double (*Function)(double)>
double ofDegrees(double angle, double /*unused*/) {
    return Function(angle * radiansPerDegree);
}

template <double (*Function)(double)>
double inDegrees(double x, double /*unused*/) {
    return Function(x) / radiansPerDegree;
}

double atan2InDegrees(double y, double x) {
    return portable::atan2(y, x) / radiansPerDegree;
}

/// C's fmod, which is slow enough to be worth avoiding for whole numbers. It takes time by the bits of the quotient,
/// so a huge one is left to luaMod, which can charge for it.
double quickRemainder(double x, double y) {
    if (std::abs(x) < 0x1p62 && std::abs(y) < 0x1p62) {
        const auto wholeX = static_cast<std::int64_t>(x);
        const auto wholeY = static_cast<std::int64_t>(y);
        if (static_cast<double>(wholeX) == x && static_cast<double>(wholeY) == y && wholeY != 0) {
            return std::copysign(static_cast<double>(wholeX % wholeY), x);
        }
    }
    return std::abs(x) < std::abs(y) * 0x1p32 ? std::fmod(x, y) : std::numeric_limits<double>::quiet_NaN();
}

void luaMod(Call& call) {
    const double x = call.checkNumber(0);
    const double y = call.checkNumber(1);
    constexpr double mostBits = 2100;
    call.charge(static_cast<std::size_t>(std::fmax(std::fmin(std::logb(x) - std::logb(y), mostBits), 0)));
    call.push(std::fmod(x, y));
}

template <typename Better>
void pickExtreme(Call& call) {
    double best = call.checkNumber(0);
    for (int i = 1; i < call.count(); ++i) {
        const double candidate = call.checkNumber(i);
        best = Better()(candidate, best) ? candidate : best;
    }
    call.push(best);
}

template <typename Better>
double extremeOfTwo(double x, double y) {
    return Better()(y, x) || std::isnan(y) ? y : x;
}

void luaFrexp(Call& call) {
    const double x = call.checkNumber(0);
    int exponent = 0;
    call.push(std::frexp(x, &exponent));
    call.push(std::isfinite(x) ? exponent : 0);
}

void luaLdexp(Call& call) {
    const double x = call.checkNumber(0);
    call.push(std::ldexp(x, call.checkInteger(1)));
}

void luaRandom(Call& call) {
    Random& random = heapOf(call).root().random;
    if (call.count() == 0) {
        return call.push(random.next() * 0x1p-32);
    }
    if (call.count() > 2) {
        call.raiseBadArgument(2, "expected at most two");
    }
    const int low = call.count() == 2 ? call.checkInteger(0) : 1;
    const int high = call.checkInteger(call.count() - 1);
    if (low > high) {
        call.raiseBadArgument(call.count() - 1, "the interval is empty");
    }
    call.push(random.between(low, high));
}

void luaRandomSeed(Call& call) {
    heapOf(call).root().random.state = static_cast<std::uint64_t>(call.checkInteger(0));
}

} // namespace

std::span<const Builtin> mathFunctions() {
    static constexpr auto functions = std::to_array<Builtin>({
        formula<absOf>("abs"),
        formula<floorOf>("floor"),
        formula<ceilOf>("ceil"),
        formula<sqrtOf>("sqrt"),
        {"mod", luaMod, quickRemainder, 2},
        formula<degreesOf>("deg"),
        formula<radiansOf>("rad"),
        formula<ofDegrees<portable::sin>>("sin"),
        formula<ofDegrees<portable::cos>>("cos"),
        formula<ofDegrees<portable::tan>>("tan"),
        formula<inDegrees<portable::asin>>("asin"),
        formula<inDegrees<portable::acos>>("acos"),
        formula<inDegrees<portable::atan>>("atan"),
        formula<atan2InDegrees, 2>("atan2"),
        formula<plainly<portable::exp>>("exp"),
        formula<plainly<portable::log>>("log"),
        formula<plainly<portable::log10>>("log10"),
        {"min", pickExtreme<std::less<>>, extremeOfTwo<std::less<>>, 2},
        {"max", pickExtreme<std::greater<>>, extremeOfTwo<std::greater<>>, 2},
        {"frexp", luaFrexp},
        {"ldexp", luaLdexp},
        {"random", luaRandom},
        {"randomseed", luaRandomSeed},
    });
    return functions;
}

std::span<const Builtin> powerMethod() {
    static constexpr auto functions = std::to_array<Builtin>({{"pow", applyFormula<portable::pow, 2>}});
    return functions;
}

} // namespace stillwell::lua
