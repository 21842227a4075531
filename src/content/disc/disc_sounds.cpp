#include "content/disc/disc_sounds.h"

#include "base/game_time.h"
#include "content/disc/formats/adpcm.h"

#include <algorithm>
#include <array>

namespace stillwell::content::disc {
namespace {

using BankOffsets = std::map<std::uint32_t, std::uint32_t>;

struct InterfaceCue {
    std::string_view ours;
    std::string_view theirs;
    int steps = 0; ///< Above 0, it is a loop of which the HUD asks for this much at a time.
};

/// As the retail scripts set them with SoundCfgInterfaceSound.
constexpr auto interfaceCues = std::to_array<InterfaceCue>({
    {"interface/move", "vags/interface/menu/synthy_12"},
    {"interface/accept", "vags/interface/menu/synthy_45"},
    {"interface/refused", "vags/interface/menu/synthy_26"},
    {"interface/back", "vags/interface/menu/synthy_14"},
    {"interface/objective", "vags/interface/menu/mainobj_01"},
    {"interface/bonus", "vags/interface/menu/bonusobj_01"},
    {"interface/announcement", "vags/interface/menu/bonusobjcomp_01"},
    {"interface/hint", "vags/misc/bleep50"},
    {"interface/wanted", "vags/misc/hudalarm"},
    {"interface/command", "vags/misc/hud_03"},
    {"interface/money_count", "vags/misc/count_money2", 2},
});

/// The longest track has 12 MB.
constexpr std::uint64_t maxStoredSoundBytes = std::uint64_t{16} << 20;
/// The largest has 2,560.
constexpr std::uint32_t maxBankIndexBytes = 64 << 10;
/// Decoded sounds are kept up to this, which is several tracks of music.
constexpr std::size_t keptSamples = std::size_t{24} << 20;
constexpr std::size_t keptSounds = 256;

/// Of the two entries of a pair, the index is the one that starts with the hash of a sound.
bool isBankIndex(const ByteReader& entry, const SoundTables& tables) {
    return entry.size() >= 4 && std::ranges::count(tables.sounds, entry.at(0).u32(), &SoundRecord::hash) > 0;
}

std::string_view streamFileOf(const SoundRecord& record) {
    return record.home == SoundRecord::Home::Music ? "IOP/MUSIC.SND" : "IOP/BFW.SND";
}

/// Throws Damage for a record that no sound could have.
std::size_t storedSizeOf(const SoundRecord& record, std::string_view name) {
    constexpr int highestRate = 48000;
    const auto& stereo = record.stereo;
    const std::uint64_t ofOneChannel = stereo ? std::uint64_t{stereo->blockBytes} * stereo->blocks : record.bytes;
    if (record.rate <= 0 || record.rate > highestRate || ofOneChannel < adpcmFrameBytes ||
        ofOneChannel > maxStoredSoundBytes / 2 ||
        (stereo && (stereo->lastBlockBytes > stereo->blockBytes || stereo->blockBytes < adpcmFrameBytes))) {
        throw Damage(fmt::format("{}: the record of {} has an impossible size or rate", globalListsEntry, name));
    }
    return stereo ? 2 * ofOneChannel : ofOneChannel;
}

Sound decodeStored(const SoundRecord& record, ByteReader bytes) {
    std::vector<AdpcmDecoder> channels(record.stereo ? 2 : 1);
    const Interleave layout = record.stereo.value_or(Interleave{record.bytes, 1, record.bytes});
    for (std::uint32_t block = 1; block <= layout.blocks; ++block) {
        for (AdpcmDecoder& channel : channels) {
            channel.decode(
                bytes.take(layout.blockBytes).take(block == layout.blocks ? layout.lastBlockBytes : layout.blockBytes));
        }
    }
    Sound sound{record.rate, static_cast<int>(channels.size()),
                std::vector<float>(channels.size() * channels[0].samples().size())};
    for (std::size_t channel = 0; channel < channels.size(); ++channel) {
        for (std::size_t at = channel; const std::int16_t sample : channels[channel].samples()) {
            sound.samples[at] = static_cast<float>(sample) / 32768;
            at += channels.size();
        }
    }
    return sound;
}

} // namespace

const SoundTables& DiscSounds::tables() const {
    if (!tables_) {
        const auto read = [&] { return readSoundTables(disc_->resource(globalListsEntry)); };
        const bool listed = disc_->archive().find(globalListsEntry) != nullptr;
        tables_ = listed ? disc_->unlessDamaged(read).value_or(SoundTables{}) : SoundTables{};
    }
    return *tables_;
}

const std::map<std::uint32_t, DiscSounds::BankSlot>& DiscSounds::bankSlots() const {
    if (bankSlots_) {
        return *bankSlots_;
    }
    bankSlots_.emplace();
    const Archive& archive = disc_->archive();
    // Banks have no list. But the CRCs of two names of one length differ by what the names differ by, and nothing else,
    // so each NAME.msd leads to its NAME.msb whatever the name is.
    const std::uint32_t indexToBank = entryHash(".msd") ^ entryHash(".msb");
    for (const Entry& entry : archive.entries()) {
        const Entry* bank = archive.findByHash(entry.hash ^ indexToBank);
        if (bank == nullptr || entry.size > maxBankIndexBytes) {
            continue;
        }
        const auto offsets = disc_->unlessDamaged([&] {
            const ByteReader bytes = archive.read(entry);
            return isBankIndex(bytes, tables()) ? readBankIndex(bytes) : BankOffsets{};
        });
        for (const auto& [hash, offset] : offsets.value_or(BankOffsets{})) {
            bankSlots_->emplace(hash, BankSlot{bank, offset});
        }
    }
    return *bankSlots_;
}

bool DiscSounds::lacksFileOf(const SoundRecord& record) const {
    return record.home != SoundRecord::Home::Bank && disc_->volume()->find(streamFileOf(record)) == nullptr;
}

ByteReader DiscSounds::storedBytes(const SoundRecord& record, std::string_view name) const {
    const std::size_t size = storedSizeOf(record, name);
    if (record.home != SoundRecord::Home::Bank) {
        return disc_->readFile(streamFileOf(record), record.offset, size);
    }
    const auto slot = bankSlots().find(record.hash);
    if (slot == bankSlots().end()) {
        throw Damage(fmt::format("{} lists {}, and no bank holds it", globalListsEntry, name));
    }
    return disc_->archive().readPart(*slot->second.bank, slot->second.offset, static_cast<std::uint32_t>(size));
}

Sound DiscSounds::decode(std::string_view name) const {
    const SoundRecord* record = tables().find(name);
    if (record == nullptr) {
        throw Damage(fmt::format("the disc has no sound called '{}'", name));
    }
    return decodeStored(*record, storedBytes(*record, name));
}

std::shared_ptr<const Sound> DiscSounds::load(std::string_view name) const {
    const auto* cue = std::ranges::find(interfaceCues, name, &InterfaceCue::ours);
    const bool isCue = cue != interfaceCues.end();
    const std::string_view theirs = isCue ? cue->theirs : name;
    const SoundRecord* record = tables().find(theirs);
    if (record == nullptr || (isCue && lacksFileOf(*record))) {
        return nullptr;
    }
    // Without its file a line is silent, but as long: scripts wait for it, and a replay must not notice.
    auto sound = disc_->unlessDamaged([&] {
        return decodeStored(*record, lacksFileOf(*record)
                                         ? ByteReader("silence", std::string(storedSizeOf(*record, theirs), '\0'))
                                         : storedBytes(*record, theirs));
    });
    if (!sound) {
        return nullptr;
    }
    if (isCue && cue->steps > 0) {
        const std::size_t frames = std::min<std::size_t>(sound->frames(), sound->rate * cue->steps / stepsPerSecond);
        sound->samples.resize(frames * sound->channels);
    }
    const float gain = static_cast<float>(std::min(record->volume, 100)) / 100;
    std::ranges::transform(sound->samples, sound->samples.begin(), [gain](float sample) { return sample * gain; });
    return std::make_shared<const Sound>(std::move(*sound));
}

std::shared_ptr<const Sound> DiscSounds::sound(std::string_view name) const {
    const auto known = std::ranges::find_if(recent_, [name](const auto& kept) { return kept.first == name; });
    if (known != recent_.end()) {
        recent_.splice(recent_.begin(), recent_, known);
        return known->second;
    }
    recent_.emplace_front(name, load(name));
    std::size_t samples = 0;
    std::size_t sounds = 1;
    recent_.erase(std::find_if(std::next(recent_.begin()), recent_.end(),
                               [&](const auto& kept) {
                                   samples += kept.second ? kept.second->samples.size() : 0;
                                   return samples > keptSamples || ++sounds > keptSounds;
                               }),
                  recent_.end());
    return recent_.front().second;
}

} // namespace stillwell::content::disc
