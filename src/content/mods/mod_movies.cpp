#include "content/mods/mod_movies.h"

#include "base/text.h"
#include "content/mods/mod_files.h"
#include "video/video_file.h"

#include <algorithm>
#include <array>

namespace stillwell::content {
namespace {

constexpr auto videoExtensions = std::to_array<std::string_view>(
    {".3gp",  ".apng", ".avi", ".bik", ".flv", ".gif", ".m2ts", ".m4v",  ".mkv", ".mov", ".mp4",
     ".mpeg", ".mpg",  ".nut", ".ogg", ".ogv", ".smk", ".ts",   ".webm", ".wmv", ".y4m"});
constexpr auto captionExtensions = std::to_array<std::string_view>({".ass", ".srt", ".vtt"});

bool isFileOfKind(const std::filesystem::path& file, std::span<const std::string_view> extensions) {
    std::error_code absent;
    return !file.filename().string().starts_with('.') &&
           std::ranges::count(extensions, lowerCase(file.extension().string())) > 0 &&
           std::filesystem::is_regular_file(file, absent);
}

/// By language: "fr" for NAME.fr.srt, and "" for NAME.srt.
std::map<std::string, std::filesystem::path> captionFilesOf(const std::filesystem::path& video) {
    const std::string name = lowerCase(video.stem().string());
    std::map<std::string, std::filesystem::path> files;
    for (const std::filesystem::path& file : entriesOf(video.parent_path())) {
        const std::string stem = lowerCase(file.stem().string());
        const bool inLanguage = stem.starts_with(name + '.') && stem.size() == name.size() + 3;
        if ((stem == name || inLanguage) && isFileOfKind(file, captionExtensions)) {
            files.emplace(inLanguage ? stem.substr(name.size() + 1) : "", file);
        }
    }
    return files;
}

Result<Movie> readModMovie(const std::filesystem::path& file) {
    return video::openSource(file).and_then(video::readVideo).map([&](Movie movie) {
        // Files come before the video's own tracks. The one with no language, which sorts first, replaces them all.
        for (const auto& [language, captionFile] : captionFilesOf(file)) {
            const auto captions = video::openSource(captionFile).and_then(video::readCaptionFile);
            if (!captions) {
                movie.warnings.push_back(captions.error().message);
                continue;
            }
            if (language.empty()) {
                movie.captions.clear();
            }
            movie.captions[language] = *captions;
            movie.captions.emplace("", *captions);
        }
        return movie;
    });
}

} // namespace

std::vector<std::filesystem::path> listModVideos(const std::filesystem::path& folder) {
    std::vector<std::filesystem::path> videos;
    for (const std::filesystem::path& subfolder : entriesOf(folder)) {
        if (const std::string kind = lowerCase(subfolder.filename().string()); kind == "movies" || kind == "pss") {
            std::ranges::copy_if(entriesOf(subfolder), std::back_inserter(videos),
                                 [](const auto& file) { return isFileOfKind(file, videoExtensions); });
        }
    }
    return videos;
}

void shelveModMovies(const std::filesystem::path& folder, MovieShelf& shelf) {
    for (const std::filesystem::path& file : listModVideos(folder)) {
        shelf.put(file.stem().string(), std::bind_front(readModMovie, file));
    }
}

} // namespace stillwell::content
