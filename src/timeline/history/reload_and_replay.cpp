#include "timeline/history/reload_and_replay.h"

#include "game/reload.h"

#include <map>

namespace stillwell::timeline {
namespace {

using Entries = std::vector<Entry>;

game::ReloadEdit* restartIn(Entry& entry) {
    auto* reload = std::get_if<game::ReloadEdit>(std::get_if<game::Edit>(&entry.what));
    return reload != nullptr && reload->restartsLevel ? reload : nullptr;
}

/// The last reload that comes after this step.
Entries::iterator lastRestartAfter(Entries& entries, std::int64_t step) {
    const auto found = std::find_if(entries.rbegin(), entries.rend(), restartIn);
    return found != entries.rend() && found->step > step ? found.base() - 1 : entries.end();
}

Result<> beginAgainWith(Timeline& timeline, const std::vector<ContentFile>& files) {
    Opening opening = *timeline.record().opening;
    opening.start = game::startWith(std::move(opening.start), files);
    for (const ContentFile& file : files) {
        if (!file.name.empty()) {
            layOver(opening.files, file);
        }
    }
    return timeline.record().content->withFiles(files).and_then(
        [&](const auto& content) { return timeline.beginAgain(std::move(opening), content); });
}

} // namespace

void layOver(std::vector<ContentFile>& files, const ContentFile& newer) {
    std::erase_if(files, [&](const ContentFile& file) { return file.name == newer.name && file.place == newer.place; });
    files.push_back(newer);
}

std::vector<ContentFile> filesNotInPlay(const Timeline& timeline, std::vector<ContentFile> files) {
    const Record& record = timeline.record();
    std::map<std::string_view, std::string_view> inPlay;
    const auto note = [&](const std::vector<ContentFile>& loaded) {
        for (const ContentFile& file : loaded) {
            inPlay[file.place] = file.bytes;
        }
    };
    note(record.opening->files);
    for (const ScriptFile& script : record.opening->start.scripts) {
        inPlay[script.name] = script.bytes;
    }
    for (std::size_t index = 0; index < timeline.pastEntries() && !files.empty(); ++index) {
        if (const auto* reload = std::get_if<game::ReloadEdit>(std::get_if<game::Edit>(&record.entries[index].what))) {
            note(reload->files);
        }
    }
    std::erase_if(files, [&](const ContentFile& file) { return inPlay[file.place] == file.bytes; });
    return files;
}

Result<std::optional<std::int64_t>> reloadAndReplay(Timeline& timeline) {
    timeline.cutFuture();
    const Record& record = timeline.record();
    const std::int64_t end = timeline.now();
    const std::int64_t levelLoad = record.levelLoads.empty() ? -1 : record.levelLoads.back();
    Entries entries(record.entries.begin(), record.entries.end());
    const auto save = lastRestartAfter(entries, levelLoad);
    if (save == entries.end()) {
        return std::nullopt;
    }
    const std::vector<ContentFile> files = std::move(restartIn(*save)->files);
    entries.erase(save);

    if (const auto earlier = lastRestartAfter(entries, levelLoad); earlier != entries.end()) {
        for (const ContentFile& file : files) {
            layOver(restartIn(*earlier)->files, file);
        }
        timeline.seek(earlier->step);
    } else if (levelLoad >= 0) {
        entries.insert(std::ranges::upper_bound(entries, levelLoad, {}, &Entry::step),
                       {.step = levelLoad, .what = game::ReloadEdit{.files = files, .restartsLevel = false}});
        timeline.seek(levelLoad);
    } else if (const Result<> begun = beginAgainWith(timeline, files); !begun) {
        return fail(begun.error());
    }
    const std::int64_t from = timeline.now();
    timeline.runAgain(entries, end);
    return from;
}

} // namespace stillwell::timeline
