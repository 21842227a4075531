#include "content/disc/tools/entry_names.h"

#include "base/text.h"
#include "content/disc/world/level_file.h"

#include <algorithm>
#include <array>
#include <cctype>

namespace stillwell::content::disc {
namespace {

constexpr std::array discLanguages{"en", "es", "fr", "it", "de"};
constexpr std::string_view wellKnownEntries =
    "warriors.glr global.pak scene_list.cnk warr.ico cn12.bmp cn12.met global.lua enum_preload.lua config_preload.lua "
    "config_preload2.lua config_preload3.lua credits.lua";
constexpr std::string_view wellKnownResources = "part_page0 part_page1 part_fire part_fog_00 part_fog_01 menu_system "
                                                "lighting hud_minigames big_font chasebar legal_screen generic_header";
constexpr std::string_view wellKnownBanks =
    "menu pause sound armies armload birdie diego gallery level3 level81 lizzie luther spookorama load_00 load_01 "
    "load_02 load_03 load_04 load_05 load_06";
/// What is tried after each word. With many more, some would match by chance.
constexpr std::array wordEndings{".lua", ".anm", ".pak"};
constexpr int probedParts = 100;
constexpr int probedChapters = 16;

class NameProbe {
public:
    explicit NameProbe(const Disc& disc) : archive_(disc.archive()), names_(archive_.entries().size()) {}

    std::vector<EntryName> run() && {
        tryWellKnownNames();
        for (int number = 0; number < levelNumberLimit; ++number) {
            tryLevel(fmt::format("level{}", number));
        }
        std::ignore = attempt([&] { tryScenes(); });
        for (const Entry& entry : archive_.entries()) {
            std::ignore = attempt([&] { tryWhatItHolds(entry); });
        }
        for (const std::string& word : words_) {
            tryWord(word);
        }
        return std::move(names_);
    }

private:
    bool tryName(std::string_view name) {
        const Entry* entry = archive_.find(name);
        if (entry != nullptr && names_[entry->index].name.empty()) {
            names_[entry->index].name = lowerCase(name);
        }
        return entry != nullptr;
    }

    void tryResource(std::string_view name) {
        if (const Entry* entry = archive_.find(entryNameOfResource(nameHash(name)))) {
            names_[entry->index] = {entryNameOfResource(nameHash(name)), std::string(name)};
        }
    }

    void tryWellKnownNames() {
        std::ranges::for_each(splitWords(wellKnownEntries), [this](auto name) { tryName(name); });
        std::ranges::for_each(splitWords(wellKnownResources), [this](auto name) { tryResource(name); });
        for (const std::string_view bank : splitWords(wellKnownBanks)) {
            tryName(fmt::format("{}.msb", bank));
            tryName(fmt::format("{}.msd", bank));
        }
        tryTexts("config");
        tryWorld("objarena");
        tryWorld("courtyard");
    }

    void tryTexts(const std::string& owner) {
        for (const char* language : discLanguages) {
            tryName(fmt::format("{}_strings_{}.lua", owner, language));
        }
    }

    void tryWorld(const std::string& world) {
        tryName(world + "_sec.mem");
        const bool exists = tryName(world + "_sec.wld");
        for (int part = 0; exists && part < probedParts; ++part) {
            tryName(fmt::format("{}_ms{}.sec", world, part));
        }
    }

    void tryLevel(const std::string& level) {
        for (const char* ending : {".lev", ".lua", "_objs.txt"}) {
            tryName(level + ending);
        }
        for (int chapter = 0; chapter < probedChapters; ++chapter) {
            tryName(fmt::format("{}_{}.pak", level, chapter));
            tryName(fmt::format("{}_chapter{}.lua", level, chapter));
        }
        tryTexts(level);
        tryWorld(level + "s");
        tryWorld(level + "d");
    }

    /// A count, then for each scene its number, its size and its name.
    void tryScenes() {
        constexpr std::size_t recordBytes = 24;
        ByteReader list = readResource(archive_.read("scene_list.cnk")).chunk(ChunkType::SceneList);
        for (std::size_t left = list.checkedCount(list.u32(), recordBytes); left > 0; --left) {
            const std::string scene(list.take(recordBytes).at(8).text(16));
            tryName(scene + ".scn");
            words_.insert(scene);
        }
    }

    void tryWhatItHolds(const Entry& entry) {
        ByteReader start = archive_.readPart(entry, 0, 32);
        if (start.rest().starts_with("\x1BLua")) {
            collectWords(archive_.read(entry).rest());
        } else if (const std::string filed = entryNameOfResource(start.at(12).u32()); entryHash(filed) == entry.hash) {
            tryName(filed);
        } else if (start.u32() == 2 && ChunkType{start.at(16).u32()} == ChunkType::ClipKeys) {
            words_.emplace(readResource(archive_.read(entry)).chunk(ChunkType::ClipDescriptor).at(0x25).text(30));
        }
    }

    void collectWords(std::string_view bytes) {
        const auto isOfAName = [](unsigned char c) { return c < 128 && (std::isalnum(c) != 0 || c == '_'); };
        for (auto start = bytes.begin(); start != bytes.end();) {
            const auto end = std::find_if_not(start, bytes.end(), isOfAName);
            if (end - start > 2) {
                words_.emplace(start, end);
            }
            start = std::find_if(end, bytes.end(), isOfAName);
        }
    }

    void tryWord(const std::string& word) {
        for (const char* ending : wordEndings) {
            tryName(word + ending);
        }
        for (const char* ending : {"", "_geo", "_tex"}) {
            tryResource(word + ending);
        }
    }

    const Archive& archive_;
    std::vector<EntryName> names_;
    std::set<std::string> words_;
};

} // namespace

std::vector<EntryName> probeEntryNames(const Disc& disc) {
    return NameProbe(disc).run();
}

std::vector<std::string> languagesOn(const Disc& disc) {
    std::vector<std::string> found;
    std::ranges::copy_if(discLanguages, std::back_inserter(found), [&](const char* language) {
        return disc.archive().find(fmt::format("config_strings_{}.lua", language)) != nullptr;
    });
    return found;
}

} // namespace stillwell::content::disc
