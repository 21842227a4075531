#include "app/display.h"
#include "support/menus.h"

#include <gmock/gmock.h>

namespace stillwell::test {
namespace {

game::Game gameWith(const ui::PlayerOptions& options) {
    game::Game game = Scenario().game();
    game.profiles.active.options = options;
    game.hud.hide();
    return game;
}

TEST(PlayerOptions, BrightnessScalesThePictureAndWideChangesItsView) {
    const auto display = app::Display::openOffscreen({160, 120});
    ASSERT_TRUE(display) << display.error().message;
    app::DebugTools noMenus;
    const auto pixelsWith = [&](const ui::PlayerOptions& options) {
        return (*display)->capture(gameWith(options), {}, noMenus).value().pixels;
    };
    const auto usual = pixelsWith({});
    for (const auto& [brightness, factor] : {std::pair{0, 0.5F}, {60, 1.25F}, {100, 1.75F}}) {
        const auto pixels = pixelsWith({.brightness = brightness});
        for (std::size_t i = 0; i < pixels.size(); ++i) {
            ASSERT_NEAR(pixels[i].g, usual[i].brightened(factor).g, 3) << brightness;
        }
    }
    EXPECT_TRUE(pixelsWith({.wide = true}) != usual);
}

TEST(PlayerOptions, VolumesReachTheMixer) {
    app::SoundOutput sound(false);
    sound.follow(gameWith({.musicVolume = 25, .soundVolume = 50}), {});
    EXPECT_EQ(sound.mixer().volume(audio::Bus::Music), 0.25F);
    EXPECT_EQ(sound.mixer().volume(audio::Bus::Effects), 0.5F);
    EXPECT_EQ(sound.mixer().volume(audio::Bus::Interface), 0.5F);
}

/// The products of left and right, summed, for a tone 8 m behind the player.
float channelAgreement(const game::Game& game) {
    app::SoundOutput sound(false);
    sound.follow(game, {});
    sound.play(*game.content, {"test_tone", Vec3(0, -8, 1)});
    std::vector<float> samples(2000);
    sound.mixer().render(samples);
    float sum = 0;
    for (std::size_t i = 0; i < samples.size(); i += 2) {
        sum += samples[i] * samples[i + 1];
    }
    return sum;
}

TEST(PlayerOptions, SurroundPutsWhatIsBehindOutOfPhase) {
    EXPECT_GT(channelAgreement(gameWith({})), 0);
    EXPECT_LT(channelAgreement(gameWith({.surround = true})), 0);
}

TEST(PlayerOptions, PauseSilencesTheWorldExceptWhileVolumesAreSet) {
    Scenario play;
    EXPECT_EQ(channelAgreement(play.lua("ShowOptionMenu()").step(5).game()), 0);
    EXPECT_GT(channelAgreement(press(play, "down down cross").game()), 0);
}

} // namespace
} // namespace stillwell::test
