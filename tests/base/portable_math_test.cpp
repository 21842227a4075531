#include "base/portable_math.h"

#include <gtest/gtest.h>

#include <array>
#include <bit>
#include <cmath>
#include <cstdint>
#include <limits>

namespace stillwell {
namespace {

struct MathFunction {
    const char* name;
    double (*ours)(double, double);
    double (*library)(double, double);
    double low;
    double high;
};

#define UNARY_CASE(name, low, high)                                                                                    \
    MathFunction {                                                                                                     \
        #name, [](double x, double) { return portable::name(x); }, [](double x, double) { return std::name(x); }, low, \
            high                                                                                                       \
    }

const std::array mathFunctions{
    UNARY_CASE(sin, -7, 7),
    UNARY_CASE(sin, -1e12, 1e12),
    UNARY_CASE(cos, -700, 700),
    UNARY_CASE(tan, -7, 7),
    UNARY_CASE(asin, -1, 1),
    UNARY_CASE(acos, -1, 1),
    UNARY_CASE(atan, -20, 20),
    UNARY_CASE(exp, -750, 720),
    UNARY_CASE(log, 0, 3),
    UNARY_CASE(log, 0, 1e300),
    UNARY_CASE(log10, 2, 1e6),
    MathFunction{"atan2", portable::atan2, [](double y, double x) { return std::atan2(y, x); }, -9, 9},
    MathFunction{"pow", portable::pow, [](double x, double y) { return std::pow(x, y); }, 0, 140},
};

/// Evenly spread, and the same everywhere, unlike the standard distributions.
double spreadSample(const MathFunction& function, std::uint64_t index) {
    const double unit = static_cast<double>((index * 0x9e3779b97f4a7c15U) >> 11U) * 0x1p-53;
    return function.low + (unit * (function.high - function.low));
}

void expectLikeLibrary(const MathFunction& function, double x, double y) {
    const double ours = function.ours(x, y);
    const double expected = function.library(x, y);
    const bool near = ours == expected || (std::isfinite(ours) && std::nextafter(ours, expected) == expected);
    ASSERT_TRUE(std::isnan(expected) ? std::isnan(ours) : near && std::signbit(ours) == std::signbit(expected))
        << function.name << '(' << x << ", " << y << ") gave " << ours << ", not " << expected;
}

TEST(PortableMath, StaysWithinOneUnitOfTheCLibrary) {
    for (const MathFunction& function : mathFunctions) {
        for (std::uint64_t i = 1; i < 20000 && !HasFailure(); ++i) {
            expectLikeLibrary(function, spreadSample(function, i), spreadSample(function, i * i));
        }
    }
}

TEST(PortableMath, SpecialValuesBehaveAsInC) {
    using Limits = std::numeric_limits<double>;
    const std::array values{
        0.0, 0.5, 1.0, 2.0, 3.0, 1e-300, Limits::denorm_min(), Limits::infinity(), Limits::quiet_NaN()};
    for (const MathFunction& function : mathFunctions) {
        for (const double x : values) {
            for (const double y : values) {
                expectLikeLibrary(function, x, y);
                expectLikeLibrary(function, -x, y);
                expectLikeLibrary(function, x, -y);
                expectLikeLibrary(function, -x, -y);
            }
        }
    }
}

TEST(PortableMath, ExactCasesAreExact) {
    for (int base = 2; base < 200; ++base) {
        double power = 1;
        for (int exponent = 0; power < 0x1p53; ++exponent) {
            EXPECT_EQ(portable::pow(base, exponent), power);
            power *= base;
        }
        EXPECT_EQ(portable::pow(base * base, 0.5), base);
    }
    for (int exponent = -1074; exponent < 1024; ++exponent) {
        EXPECT_EQ(portable::pow(2, exponent), std::ldexp(1, exponent));
    }
    for (int exponent = -22; exponent <= 22; ++exponent) {
        EXPECT_EQ(portable::log10(portable::pow(10, exponent)), exponent);
    }
}

TEST(PortableMath, GivesTheSameBitsEverywhere) {
    std::uint64_t digest = 0;
    for (const MathFunction& function : mathFunctions) {
        for (std::uint64_t i = 1; i < 2000; ++i) {
            const double result = function.ours(spreadSample(function, i), spreadSample(function, i * i));
            digest = (digest * 31) + std::bit_cast<std::uint64_t>(result);
        }
    }
    EXPECT_EQ(digest, 6648160964339935974U);
}

} // namespace
} // namespace stillwell
