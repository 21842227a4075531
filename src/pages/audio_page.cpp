#include "pages/pages.h"

namespace stillwell::pages {
namespace {

class AudioPage {
public:
    explicit AudioPage(Workbench& bench) : bench_(bench), mixer_(bench.mixer) {}

    void fill(Page& page) {
        page.add(Watch("Device", bench_.audioDevice));
        const ui::PlayerOptions& options = bench_.game.options();
        page.add(volume("Master volume", audio::Bus::Master, 100));
        page.add(volume("Effects volume", audio::Bus::Effects, options.soundVolume));
        page.add(volume("Interface volume", audio::Bus::Interface, options.soundVolume));
        page.add(volume("Music volume", audio::Bus::Music, options.musicVolume));
        page.add(Toggle(
                     "Test tone", [this] { return mixer_.playing(tone_); }, [this](bool on) { setTone(on); })
                     .resetsTo(false)
                     .describe("Loops a tone on the interface bus"));
        page.add(Watch("Voices", [this] { return mixer_.voiceCount(); })
                     .decimals(0)
                     .plotting(&bench_.plots.voices)
                     .describe("Sounds that are playing"));
    }

private:
    Number volume(std::string label, audio::Bus bus, int usualPercent) {
        return Number(
                   std::move(label), [this, bus] { return mixer_.volume(bus); },
                   [this, bus](float level) { mixer_.setVolume(bus, level); })
            .range(0, 1, 0.05)
            .resetsTo(usualPercent / 100.0);
    }

    void setTone(bool on) {
        mixer_.stop(tone_);
        tone_ = on ? mixer_.play(bench_.game.content->sound("test_tone"), {.bus = audio::Bus::Interface, .loops = true})
                   : audio::VoiceId::None;
    }

    Workbench& bench_;
    audio::Mixer& mixer_;
    audio::VoiceId tone_ = audio::VoiceId::None;
};

} // namespace

Submenu audioPage(Workbench& bench) {
    return Submenu("Audio", fillFrom<AudioPage>(bench)).describe("The output device, volumes and a test tone");
}

} // namespace stillwell::pages
