#pragma once

/// Transcendental functions that give the same bits with every compiler and processor, which the C library's do not.
/// They use only IEEE 754 operations with exactly specified results, and need a build without fused multiply-add.
/// Results are within one unit in the last place, and exact wherever the true result is a double. Angles are in
/// radians. Infinities, NaNs and signed zeros behave as in C.
namespace stillwell::portable {

/// Beyond 2^45 radians these three stay repeatable and in range, but lose their accuracy.
double sin(double angle);
double cos(double angle);
double tan(double angle);

double asin(double x);
double acos(double x);
double atan(double x);
double atan2(double y, double x);

double exp(double x);
double log(double x);
double log10(double x);
double pow(double base, double exponent);

} // namespace stillwell::portable
