#include "app/edition.h"

#include "base/files.h"
#include "base/hasher.h"
#include "base/text.h"
#include "content/builtin/embedded.h"
#include "content/mods/mod_files.h"
#include "content/mods/mod_movies.h"

namespace stillwell::app {
namespace {

timeline::ContentSource builtinSource() {
    Hasher hasher;
    for (const content::EmbeddedFile& file : content::embeddedFiles()) {
        // The fonts are the system's, and no step reads them.
        if (!file.name.starts_with("fonts/")) {
            hasher.add(std::tie(file.name, file.bytes));
        }
    }
    return {"built-in", hasher.value()};
}

timeline::ContentSource modSource(const std::filesystem::path& folder) {
    Hasher hasher;
    for (const auto& [name, path] : content::listModFiles(folder)) {
        std::string bytes = readFile(path).value_or("");
        // Git gives one text other line endings on another system.
        std::erase(bytes, '\r');
        hasher.add(std::tie(name, bytes));
    }
    // A video is too large to read at every start, and a game depends only on its length.
    for (const std::filesystem::path& video : content::listModVideos(folder)) {
        std::error_code unreadable;
        hasher.add(std::pair(lowerCase(video.filename().string()), std::filesystem::file_size(video, unreadable)));
    }
    std::error_code unnamed;
    return {"mod " + std::filesystem::canonical(folder, unnamed).filename().string(), hasher.value()};
}

} // namespace

timeline::Edition editionOf(const Options& options, std::uint64_t discHash) {
    timeline::Edition edition{STILLWELL_VERSION, {builtinSource()}};
    if (discHash != 0) {
        edition.sources.push_back({"disc", discHash});
    }
    std::ranges::transform(options.contentFolders, std::back_inserter(edition.sources), modSource);
    return edition;
}

} // namespace stillwell::app
