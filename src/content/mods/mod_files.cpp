#include "content/mods/mod_files.h"

#include "base/text.h"

#include <algorithm>
#include <array>

namespace stillwell::content {
namespace {

struct ModSubfolder {
    std::string_view name;
    std::string_view extension;
    std::string_view knownAs;
};

constexpr auto modSubfolders = std::to_array<ModSubfolder>({
    {"scripts", ".lua", "scripts"},
    {"layouts", ".layout", "layouts"},
    {"sandbox", ".layout", "layouts"}, // Where Coney keeps its layouts.
    {"levels", ".layout", "levels"},
    {"pictures", ".png", "pictures"},
});

} // namespace

std::vector<std::filesystem::path> entriesOf(const std::filesystem::path& folder) {
    std::error_code absent;
    std::vector<std::filesystem::path> entries;
    for (std::filesystem::directory_iterator entry(folder, absent), end; entry != end; entry.increment(absent)) {
        entries.push_back(entry->path());
    }
    std::ranges::sort(entries);
    return entries;
}

std::map<std::string, std::filesystem::path> listModFiles(const std::filesystem::path& folder) {
    std::map<std::string, std::filesystem::path> files;
    for (const auto& subfolder : entriesOf(folder)) {
        const auto* kind =
            std::ranges::find(modSubfolders, lowerCase(subfolder.filename().string()), &ModSubfolder::name);
        if (kind == modSubfolders.end()) {
            continue;
        }
        for (const auto& path : entriesOf(subfolder)) {
            const std::string name = lowerCase(path.filename().string());
            if (std::error_code absent; name.ends_with(kind->extension) && !name.starts_with('.') &&
                                        std::filesystem::is_regular_file(path, absent)) {
                files.emplace(fmt::format("{}/{}", kind->knownAs, name), path);
            }
        }
    }
    return files;
}

std::string layoutFileName(std::string_view layout) {
    return fmt::format("layouts/{}.layout", lowerCase(layout));
}

std::string scriptFileName(std::string_view script) {
    const std::string name = lowerCase(script);
    return fmt::format("scripts/{}{}", name, name.ends_with(".lua") ? "" : ".lua");
}

} // namespace stillwell::content
