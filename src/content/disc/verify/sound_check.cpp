#include "content/disc/formats/sound_tables.h"
#include "content/disc/verify/archive_checks.h"

namespace stillwell::content::disc {
namespace {

class SoundCheck final : public FormatCheck {
public:
    SoundCheck()
        : FormatCheck("Sounds", {{"records", 25'395},
                                 {"sounds", 23'185},
                                 {"streamed sounds", 22'720},
                                 {"stereo sounds", 248},
                                 {"music tracks", 345},
                                 {"classes", 246},
                                 {"banks", 21},
                                 {"sounds in banks' indexes", 2'675},
                                 {"bytes in menu.msb", 175'536},
                                 {"sounds in menu.msb", 14},
                                 {"bytes of hudalarm", 49'120},
                                 {"offset of hudalarm", 995'475'456},
                                 {"hertz of hudalarm", 22'500}}) {}

    void seeEntry(const Disc& /*disc*/, const Entry& entry, EntryKind kind, const ByteReader& bytes) override {
        count("banks", kind == EntryKind::SoundBank);
        count("bytes in menu.msb", entry.hash == entryHash("menu.msb") ? entry.size : 0);
        if (kind == EntryKind::SoundBankIndex) {
            const std::size_t sounds = readBankIndex(bytes).size();
            count("sounds in banks' indexes", sounds);
            count("sounds in menu.msb", entry.hash == entryHash("menu.msd") ? sounds : 0);
        }
    }

    void finish(const Disc& disc) override {
        const SoundTables tables = readSoundTables(disc.resource(globalListsEntry));
        count("records", tables.sounds.size());
        count("music tracks", tables.music.size());
        count("classes", tables.classCount);
        std::set<std::uint32_t> hashes;
        for (const SoundRecord& sound : tables.sounds) {
            if (hashes.insert(sound.hash).second) {
                count("sounds");
                count("streamed sounds", sound.home == SoundRecord::Home::Streams);
                count("stereo sounds", sound.stereo.has_value());
            }
        }
        if (const SoundRecord* alarm = tables.find("vags/misc/hudalarm")) {
            count("bytes of hudalarm", alarm->bytes);
            count("offset of hudalarm", alarm->offset);
            count("hertz of hudalarm", alarm->rate);
        }
    }
};

} // namespace

std::unique_ptr<FormatCheck> makeSoundCheck() {
    return std::make_unique<SoundCheck>();
}

} // namespace stillwell::content::disc
