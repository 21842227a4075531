#pragma once

#include "base/result.h"

#include <optional>
#include <string_view>
#include <vector>

namespace stillwell::bindings {

enum class ValueType : std::uint8_t { Single, Signed, Unsigned, Handle, Number, Boolean, String, Userdata };

struct Parameter {
    std::string_view name;
    ValueType type = ValueType::Number;
    int tableLength = 0;            ///< Above 0, it is a table of this many numbers or strings.
    std::optional<double> fallback; ///< Applies only past the last argument passed.
};

/// One way of calling a binding.
struct Form {
    std::string_view text; ///< "HUDReleasePH(panel:i32)"
    std::vector<Parameter> parameters;
    std::optional<ValueType> result;
};

/// Its views point into the text that it was read from.
struct Signature {
    std::string_view name;
    std::string_view category;
    std::vector<Form> forms; ///< A second one is taken when the arguments do not fit the first.
    std::vector<std::string_view> flags;
};

/// Reads the format that the head of data/bindings.txt describes.
Result<std::vector<Signature>> parseSignatures(std::string_view text, std::string_view file);
std::optional<Form> parseForm(std::string_view text);

} // namespace stillwell::bindings
