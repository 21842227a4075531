#pragma once

#include "base/fields.h"

#include <algorithm>

namespace stillwell::sim {

/// A whole number that carries the fraction of each change over to the next.
struct Meter {
    int value = 0;
    float carry = 0;
    STILLWELL_FIELDS(value, carry)

    /// Stays from 0 to `maximum`.
    void add(float amount, int maximum) {
        carry += amount;
        const int whole = static_cast<int>(carry);
        carry -= static_cast<float>(whole);
        value = std::clamp(value + whole, 0, maximum);
        if (amount > 0 ? value == maximum : value == 0) {
            carry = 0;
        }
    }
};

} // namespace stillwell::sim
