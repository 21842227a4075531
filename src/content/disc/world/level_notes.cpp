#include "content/disc/world/level_notes.h"

#include "base/text.h"
#include "content/builtin/embedded.h"

namespace stillwell::content::disc {
namespace {

void takeLevelNote(std::string_view keyword, Vec4 numbers, LevelNotes& notes) {
    if (keyword == "fog") {
        notes.fogColor = Vec3(numbers) / 255.0F;
    } else if (keyword == "radar") {
        notes.radar = Vec3{-numbers.x, numbers.y, numbers.z};
    } else if (keyword == "view") {
        notes.views.push_back({"start", numbers, numbers.w});
    } else {
        notes.starts.push_back({checkpointSpawnName(static_cast<int>(notes.starts.size()) + 1), numbers, numbers.w});
    }
}

} // namespace

LevelNotes notesOnLevel(std::string_view level) {
    constexpr std::string_view file = "disc_levels.txt";
    const std::vector<TextLine> lines = statementLines(embeddedFile(file).value(), file).value();
    LevelNotes notes;
    for (TextLine line : lines) {
        if (takeWord(line.text) != level) {
            continue;
        }
        for (const std::string_view note : splitWords(line.text)) {
            const std::size_t equals = note.find('=');
            Vec4 numbers{0};
            for (int index = 0; const std::string_view number : splitAt(note.substr(equals + 1), ',')) {
                numbers[index++] = parseNumber<float>(number).value();
            }
            takeLevelNote(note.substr(0, equals), numbers, notes);
        }
    }
    return notes;
}

} // namespace stillwell::content::disc
