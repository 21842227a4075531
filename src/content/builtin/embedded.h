#pragma once

#include <optional>
#include <span>
#include <string_view>

namespace stillwell::content {

/// A file of data/, or a font under fonts/, that the build put into the program.
struct EmbeddedFile {
    std::string_view name; ///< "layouts/street.layout"
    std::string_view bytes;
};

std::span<const EmbeddedFile> embeddedFiles();
std::optional<std::string_view> embeddedFile(std::string_view name);

} // namespace stillwell::content
