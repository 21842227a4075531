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
std::map<std::string, std::filesystem::path> captionFilesOf(const std::filesystem::path& video,
                                                            std::span<const std::filesystem::path> neighbours) {
    const std::string name = lowerCase(video.stem().string());
    std::map<std::string, std::filesystem::path> files;
    for (const std::filesystem::path& file : neighbours) {
        const std::string stem = lowerCase(file.stem().string());
        const bool inLanguage = stem.starts_with(name + '.') && stem.size() == name.size() + 3;
        if ((stem == name || inLanguage) && isFileOfKind(file, captionExtensions)) {
            files.emplace(inLanguage ? stem.substr(name.size() + 1) : "", file);
        }
    }
    return files;
}

Result<Movie> readModMovie(const std::filesystem::path& file,
                           const std::map<std::string, std::filesystem::path>& captionFiles) {
    return video::openSource(file).and_then(video::readVideo).map([&](Movie movie) {
        // Files come before the video's own tracks. The one with no language, which sorts first, replaces them all.
        for (const auto& [language, captionFile] : captionFiles) {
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

void shelveModMovies(const std::filesystem::path& folder, MovieShelf& shelf) {
    for (const std::filesystem::path& subfolder : entriesOf(folder)) {
        const std::string kind = lowerCase(subfolder.filename().string());
        const auto files =
            kind == "movies" || kind == "pss" ? entriesOf(subfolder) : std::vector<std::filesystem::path>{};
        for (const std::filesystem::path& file : files) {
            if (isFileOfKind(file, videoExtensions)) {
                shelf.put(file.stem().string(), std::bind_front(readModMovie, file, captionFilesOf(file, files)));
            }
        }
    }
}

} // namespace stillwell::content
