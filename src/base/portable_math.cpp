#include "base/portable_math.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <limits>
#include <numbers>

// Each function moves its argument close to an entry of a small table, covers the rest of the way with a short Taylor
// series, and carries about 70 bits until the one final rounding.
namespace stillwell::portable {
namespace {

/// A number of about 106 bits, as the unevaluated sum of two doubles (Dekker, 1971).
struct Wide {
    double high = 0;
    double low = 0;
};

constexpr double infinity = std::numeric_limits<double>::infinity();
constexpr double notANumber = std::numeric_limits<double>::quiet_NaN();
constexpr Wide widePi{.high = std::numbers::pi, .low = 0x1.1a62633145c07p-53};
constexpr double piThirdPart = -0x1.f1976b7ed8fbcp-109;
constexpr Wide wideLn2{.high = std::numbers::ln2, .low = 0x1.abc9e3b39803fp-56};
constexpr Wide wideLog10e{.high = std::numbers::log10e, .low = 0x1.95355baaafad3p-57};

Wide exactSum(double a, double b) {
    const double sum = a + b;
    const double bPart = sum - a;
    return {.high = sum, .low = (a - (sum - bPart)) + (b - bPart)};
}

/// Needs |large| >= |small|, or a zero `large`.
Wide orderedSum(double large, double small) {
    const double sum = large + small;
    return {.high = sum, .low = small - (sum - large)};
}

Wide halves(double x) {
    const double spread = x * (0x1p27 + 1);
    const double high = spread - (spread - x);
    return {.high = high, .low = x - high};
}

Wide exactProduct(double a, double b) {
    const auto [aHigh, aLow] = halves(a);
    const auto [bHigh, bLow] = halves(b);
    const double product = a * b;
    return {.high = product, .low = ((aHigh * bHigh) - product) + (aHigh * bLow) + (aLow * bHigh) + (aLow * bLow)};
}

Wide wide(double x) {
    return {.high = x, .low = 0};
}

Wide operator-(Wide a) {
    return {.high = -a.high, .low = -a.low};
}

Wide operator+(Wide a, Wide b) {
    const Wide sum = exactSum(a.high, b.high);
    return orderedSum(sum.high, sum.low + (a.low + b.low));
}

Wide operator-(Wide a, Wide b) {
    return a + -b;
}

Wide operator*(Wide a, Wide b) {
    const Wide product = exactProduct(a.high, b.high);
    return orderedSum(product.high, product.low + ((a.high * b.low) + (a.low * b.high)));
}

Wide operator/(Wide a, Wide b) {
    const double quotient = a.high / b.high;
    const Wide back = exactProduct(quotient, b.high);
    return orderedSum(quotient, ((a.high - back.high) - back.low + a.low - (quotient * b.low)) / b.high);
}

Wide wideSqrt(Wide a) {
    const double root = std::sqrt(a.high);
    return root == 0 ? Wide{} : orderedSum(root, (a - exactProduct(root, root)).high / (2 * root));
}

/// Needs |x| < 2^51.
double nearestWhole(double x) {
    constexpr double dropsFraction = 0x1.8p52;
    return (x + dropsFraction) - dropsFraction;
}

/// Sums `term`, and each next one made by multiplying with `ratio(1)`, `ratio(2)`... Slow: it only fills the tables.
template <typename Ratio>
Wide series(Wide term, Ratio ratio) {
    Wide sum = term;
    for (int n = 1; std::abs(term.high) > 0x1p-110; ++n) {
        term = term * ratio(static_cast<double>(n));
        sum = sum + term;
    }
    return sum;
}

constexpr std::size_t steps = 64; // table entries per half turn, per doubling or per unit

struct Tables {
    std::array<Wide, 2 * steps> sine;       // sin(i pi / steps)
    std::array<Wide, steps + 1> arcTangent; // atan(i / steps)
    std::array<Wide, steps> powerOfTwo;     // 2^(i / steps)
    std::array<Wide, 4 * steps> logarithm;  // log(i / (2 steps)), filled from one half to one and a half

    Tables() {
        for (std::size_t i = 0; i <= steps; ++i) {
            const Wide x = wide(static_cast<double>(i) / steps);
            const Wide angle = widePi * wide(std::min(x.high, 1 - x.high));
            sine[i] = series(angle, [&](double n) { return -angle * angle / wide(2 * n * ((2 * n) + 1)); });
            const Wide spread = wide(1) + (x * x); // Euler's series converges on all of [0, 1]
            arcTangent[i] = series(x / spread, [&](double n) { return x * x * wide(n) / (spread * wide(n + 0.5)); });
        }
        for (std::size_t i = 0; i < steps; ++i) {
            sine[steps + i] = -sine[i];
            const Wide x = wideLn2 * wide(static_cast<double>(i) / steps);
            powerOfTwo[i] = series(wide(1), [&](double n) { return x / wide(n); });
        }
        for (std::size_t i = steps; i <= 3 * steps; ++i) {
            const double x = static_cast<double>(i) / (2 * steps);
            const Wide s = wide(x - 1) / wide(x + 1);
            logarithm[i] = series(s + s, [&](double n) { return s * s * wide(n - 0.5) / wide(n + 0.5); });
        }
    }
};

const Tables& tables() {
    static const Tables made;
    return made;
}

/// An angle as `index * pi / steps + rest`.
struct ReducedAngle {
    std::size_t index;
    Wide rest;
};

ReducedAngle reduceAngle(double angle) {
    if (std::abs(angle) > 0x1p45) {
        angle = std::fmod(angle, 2 * widePi.high);
    }
    const double count = nearestWhole(angle * (steps / widePi.high));
    const Wide first = exactProduct(count, widePi.high / steps);
    const Wide second = exactProduct(count, widePi.low / steps);
    const Wide rest = exactSum(angle - first.high, -first.low) - second;
    return {.index = static_cast<std::size_t>(static_cast<std::int64_t>(count)),
            .rest = {.high = rest.high, .low = rest.low - (count * (piThirdPart / steps))}};
}

Wide wideSin(ReducedAngle angle) {
    const auto& sine = tables().sine;
    const Wide s = sine[angle.index % sine.size()];
    const Wide c = sine[(angle.index + (steps / 2)) % sine.size()];
    const double d = angle.rest.high;
    const double q = d * d;
    const double sinTail = d * q * ((-1.0 / 6) + (q * ((1.0 / 120) + (q * ((-1.0 / 5040) + (q * (1.0 / 362880)))))));
    const double cosTail = q * (-0.5 + (q * ((1.0 / 24) + (q * ((-1.0 / 720) + (q * (1.0 / 40320)))))));
    const Wide slope = exactProduct(c.high, d);
    const Wide sum = orderedSum(s.high, slope.high);
    const double small = sum.low + slope.low + s.low + (c.low * d) + (c.high * angle.rest.low);
    return orderedSum(sum.high, small + ((s.high * cosTail) + (c.high * sinTail)));
}

Wide wideCos(ReducedAngle angle) {
    return wideSin({.index = angle.index + (steps / 2), .rest = angle.rest});
}

/// The angle of the point (x, y), for 0 <= y <= x and an x near 1.
Wide octantAngle(Wide y, Wide x) {
    const double index = nearestWhole(y.high / x.high * steps);
    const Wide slope = wide(index / steps);
    const Wide u = (y - (slope * x)) / (x + (slope * y));
    const double q = u.high * u.high;
    const double tail = u.high * q * ((-1.0 / 3) + (q * ((1.0 / 5) + (q * ((-1.0 / 7) + (q * (1.0 / 9)))))));
    return tables().arcTangent[static_cast<std::size_t>(index)] + Wide{.high = u.high, .low = u.low + tail};
}

/// The angle of the point (x, y), for y >= 0 and a distance near 1.
double upperAngle(Wide y, Wide x) {
    const bool left = std::signbit(x.high);
    const Wide run = left ? -x : x;
    const Wide quarterTurn{.high = widePi.high / 2, .low = widePi.low / 2};
    const Wide angle = y.high <= run.high ? octantAngle(y, run) : quarterTurn - octantAngle(run, y);
    return (left ? widePi - angle : angle).high;
}

Wide otherLeg(double x) {
    return wideSqrt(exactSum(1, -x) * exactSum(1, x));
}

/// Needs a finite x above zero.
Wide wideLog(double x) {
    int exponent = 0;
    double mantissa = std::frexp(x, &exponent);
    if (mantissa < std::numbers::sqrt2 / 2) {
        mantissa *= 2;
        --exponent;
    }
    const double index = nearestWhole(mantissa * (2 * steps));
    const double centre = index / (2 * steps);
    const Wide s = wide(mantissa - centre) / exactSum(mantissa, centre);
    const double q = s.high * s.high;
    const double tail = s.high * q * ((1.0 / 3) + (q * ((1.0 / 5) + (q * (1.0 / 7)))));
    return (wideLn2 * wide(exponent)) + tables().logarithm[static_cast<std::size_t>(index)] +
           Wide{.high = 2 * s.high, .low = 2 * (s.low + tail)};
}

constexpr double expLimit = 1000; // well past both overflow and underflow

/// Needs |x| <= expLimit.
double wideExp(Wide x) {
    const double count = nearestWhole(x.high * (steps / wideLn2.high));
    const double r = (x - (wideLn2 * wide(count / steps))).high;
    const double tail =
        r * r * (0.5 + (r * ((1.0 / 6) + (r * ((1.0 / 24) + (r * ((1.0 / 120) + (r * (1.0 / 720)))))))));
    const auto whole = static_cast<int>(count);
    const std::size_t index = static_cast<std::size_t>(whole) % steps;
    const Wide power = tables().powerOfTwo[index];
    return std::ldexp(power.high + (power.low + (power.high * (r + tail))),
                      (whole - static_cast<int>(index)) / static_cast<int>(steps));
}

/// Needs base >= 0, and an exponent that is neither zero nor NaN.
double positivePow(double base, double exponent) {
    if (base == 1) {
        return 1;
    }
    const double extreme = (base > 1) == (exponent > 0) ? infinity : 0;
    if (base == 0 || base == infinity) {
        return extreme;
    }
    const Wide logarithm = wideLog(base);
    return std::abs(logarithm.high * exponent) > expLimit ? extreme : wideExp(logarithm * wide(exponent));
}

double scaledLog(double x, Wide scale) {
    if (x > 0) {
        return x == infinity ? x : (wideLog(x) * scale).high;
    }
    return x == 0 ? -infinity : notANumber;
}

constexpr double tinyAngle = 0x1p-27; // below this the sine and tangent round to the angle itself

} // namespace

double sin(double angle) {
    if (std::abs(angle) < tinyAngle) {
        return angle;
    }
    return std::isfinite(angle) ? wideSin(reduceAngle(angle)).high : notANumber;
}

double cos(double angle) {
    return std::isfinite(angle) ? wideCos(reduceAngle(angle)).high : notANumber;
}

double tan(double angle) {
    if (std::abs(angle) < tinyAngle) {
        return angle;
    }
    if (!std::isfinite(angle)) {
        return notANumber;
    }
    const ReducedAngle reduced = reduceAngle(angle);
    return (wideSin(reduced) / wideCos(reduced)).high;
}

double asin(double x) {
    return std::abs(x) <= 1 ? std::copysign(upperAngle(wide(std::abs(x)), otherLeg(x)), x) : notANumber;
}

double acos(double x) {
    return std::abs(x) <= 1 ? upperAngle(otherLeg(x), wide(x)) : notANumber;
}

double atan(double x) {
    return atan2(x, 1);
}

double atan2(double y, double x) {
    if (std::isnan(x) || std::isnan(y)) {
        return notANumber;
    }
    if (y == 0) {
        return std::copysign(std::signbit(x) ? widePi.high : 0, y);
    }
    const double larger = std::max(std::abs(x), std::abs(y));
    if (larger == infinity) {
        x = std::copysign(std::isinf(x) ? 1 : 0, x);
        y = std::copysign(std::isinf(y) ? 1 : 0, y);
    } else if (larger > 0x1p100 || larger < 0x1p-100) {
        const int exponent = std::ilogb(larger);
        x = std::ldexp(x, -exponent);
        y = std::ldexp(y, -exponent);
    }
    return std::copysign(upperAngle(wide(std::abs(y)), wide(x)), y);
}

double exp(double x) {
    return std::isnan(x) ? notANumber : wideExp(wide(std::clamp(x, -expLimit, expLimit)));
}

double log(double x) {
    return scaledLog(x, wide(1));
}

double log10(double x) {
    return scaledLog(x, wideLog10e);
}

double pow(double base, double exponent) {
    if (exponent == 2) {
        return base * base;
    }
    if (exponent == 0 || base == 1) {
        return 1;
    }
    if (std::isnan(base) || std::isnan(exponent)) {
        return notANumber;
    }
    const double magnitude = positivePow(std::abs(base), exponent);
    if (!std::signbit(base)) {
        return magnitude;
    }
    if (exponent != std::floor(exponent)) {
        return base == 0 || std::isinf(base) ? magnitude : notANumber;
    }
    return std::abs(std::fmod(exponent, 2)) == 1 ? -magnitude : magnitude;
}

} // namespace stillwell::portable
