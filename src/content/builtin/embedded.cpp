#include "content/builtin/embedded.h"

#include <algorithm>

namespace stillwell::content {

std::optional<std::string_view> embeddedFile(std::string_view name) {
    const auto files = embeddedFiles();
    const auto found = std::ranges::find(files, name, &EmbeddedFile::name);
    return found == files.end() ? std::nullopt : std::optional(found->bytes);
}

} // namespace stillwell::content
