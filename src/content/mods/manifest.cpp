#include "content/mods/manifest.h"

#include "base/files.h"
#include "base/text.h"

namespace stillwell::content {
namespace {

Result<> readManifestLine(std::string_view line, Manifest& manifest) {
    const std::size_t equals = line.find('=');
    const std::string key = lowerCase(trimmed(line.substr(0, equals)));
    std::string_view value = equals == std::string_view::npos ? "" : trimmed(line.substr(equals + 1));
    if (value.size() > 1 && value.starts_with('"') && value.ends_with('"')) {
        value = value.substr(1, value.size() - 2);
    }
    if (value.empty() || (key != "level" && key != "script")) {
        return fail("expected 'level = NAME' or 'script = NAME', or a comment that begins with #");
    }
    if (key == "script") {
        manifest.scripts.emplace_back(value);
    } else if (!std::exchange(manifest.level, value).empty()) {
        return fail("a mod starts one level, and this is its second; remove one");
    }
    return {};
}

} // namespace

Result<Manifest> readManifest(const std::filesystem::path& folder) {
    const std::filesystem::path file = folder / "mod.txt";
    std::error_code absent;
    const auto text = std::filesystem::exists(file, absent) ? readFile(file) : std::string();
    const auto lines = text.and_then([&](const std::string& bytes) { return statementLines(bytes, file.string()); });
    if (!lines) {
        return fail(lines.error());
    }
    Manifest manifest;
    for (const auto& [number, line] : *lines) {
        if (const auto read = readManifestLine(line, manifest); !read) {
            return fail("{}:{}: {}", file.string(), number, read.error().message);
        }
    }
    return manifest;
}

} // namespace stillwell::content
