#include "base/files.h"
#include "timeline/replay/event_text.h"
#include "timeline/replay/opening_text.h"
#include "timeline/scripted_pads.h"

#include <fmt/format.h>
#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

namespace stillwell::timeline {
namespace {

using testing::HasSubstr;

/// Mostly the bytes that the format gives a meaning.
rc::Gen<std::string> awkwardText() {
    const auto piece = rc::gen::elementOf(std::vector<std::string>{
        "\n", "\r\n", "\r", " ", "\t", "#", "\"", "\\", "|", ":", "7", "a", "é", "\xC2\xA0", "\xFF", "\x1B", {'\0'}});
    return rc::gen::map(rc::gen::container<std::vector<std::string>>(piece),
                        [](const auto& pieces) { return fmt::format("{}", fmt::join(pieces, "")); });
}

/// As an editor or a mail program might leave it.
std::string mangled(std::string_view text) {
    std::string out = "\xEF\xBB\xBF";
    for (const std::string_view line : splitAt(text, '\n')) {
        out += fmt::format("\t{} \r\n", line);
    }
    return out;
}

game::Edit readBack(const game::Edit& edit) {
    const auto events = parseReplayEvents(mangled(editText(7, edit)), "r").value();
    RC_ASSERT(events.size() == 1 && events[0].step == 7);
    return std::get<game::Edit>(events[0].what);
}

RC_GTEST_PROP(ReplayText, AnyEditComesBackToTheByte, (double number, const std::vector<double>& numbers)) {
    const std::string first = *awkwardText();
    const std::string second = *awkwardText();
    const game::CallEdit call{"Dev.Any", {{}, number, first, numbers, std::vector{first, second}}};
    RC_ASSERT(std::get<game::CallEdit>(readBack(call)).arguments == call.arguments);
    RC_ASSERT(std::get<game::LuaEdit>(readBack(game::LuaEdit{first})).source == first);
    RC_ASSERT(std::get<game::LuaEdit>(readBack(game::LuaEdit{first, second})).name == second);

    const auto reload =
        std::get<game::ReloadEdit>(readBack(game::ReloadEdit{{{"", first, second}, {second, "b", first}}}));
    RC_ASSERT(reload.files.size() == 2U);
    RC_ASSERT(reload.files[0].place == first && reload.files[0].bytes == second);
    RC_ASSERT(reload.files[1].name == second && reload.files[1].bytes == first);
}

PadSample anyPad() {
    PadSample pad{.left = {*rc::gen::arbitrary<std::uint8_t>(), *rc::gen::arbitrary<std::uint8_t>()}};
    pad.set(*rc::gen::arbitrary<std::uint16_t>(), true);
    pad.right = Stick::reading({static_cast<float>(*rc::gen::inRange(-100, 101)) / 100, 0});
    pad.pressure[*rc::gen::inRange(0, 8)] = *rc::gen::arbitrary<std::uint8_t>();
    return *rc::gen::inRange(0, 5) == 0 ? unplugged : pad;
}

RC_GTEST_PROP(ReplayText, AnyPadsComeBack, ()) {
    ScriptedPads scripted;
    PadSamples before = startingPads;
    for (int step = 0; step < 4; ++step) {
        const PadSamples pads{anyPad(), anyPad()};
        const auto events = parseReplayEvents(padsText(step, std::exchange(before, pads), pads), "r").value();
        for (const ReplayEvent& event : events) {
            scripted.apply(std::get<PadAction>(event.what));
        }
        RC_ASSERT(scripted.sample(sim::World()) == pads);
    }
}

const std::string& formatOne() {
    static const std::string text = readFile("tests/timeline/format-1.replay").value();
    return text;
}

TEST(ReplayText, FormatOneOpensWhole) {
    for (const std::string& text : {formatOne(), mangled(formatOne()), formatOne().substr(0, formatOne().size() - 1)}) {
        const Replay replay = parseReplay(text, "r").value();
        const game::Start& start = replay.opening.start;
        EXPECT_EQ(replay.opening.edition.sources.at(1).name, "mod yard");
        EXPECT_EQ(std::tuple(start.level, start.checkpoint, start.language, start.skipMovies, start.skipOpeningMovie),
                  std::tuple("sandbox:lot.layout", 2, game::Language::French, true, true));
        EXPECT_EQ(std::tuple(start.world.spawn, start.world.brawl, start.world.seed, start.world.withPlayer),
                  std::tuple("gate", 4, 9U, false));
        EXPECT_EQ(start.world.pose->cameraYaw, 45);
        EXPECT_EQ(start.world.tunables.runThreshold, 0.9F);
        EXPECT_EQ(start.profiles[0].profile->name, "ASH");
        EXPECT_TRUE(start.profiles[2].damaged);
        EXPECT_EQ(start.scripts.at(0).bytes, "if 1 then\n\n    x = '#'\r\nend");
        EXPECT_EQ(replay.opening.files.at(0).name, "layouts/lot.layout.layout");
        EXPECT_EQ(std::tuple(replay.events.size(), replay.end, replay.warning), std::tuple(13U, 90, ""));
        // And what this version writes of it says the same.
        const std::string head = openingText(replay.opening);
        EXPECT_EQ(openingText(parseReplay("stillwell-replay 1\n" + head, "r").value().opening), head);
    }
}

TEST(ReplayText, AFileThatIsCutAnywhereInItsBodyStillPlays) {
    for (std::size_t size = formatOne().find("5 press"); size < formatOne().size(); ++size) {
        const auto replay = parseReplay(formatOne().substr(0, size), "r");
        ASSERT_TRUE(replay) << replay.error().message;
    }
}

TEST(ReplayText, AMistakeIsNamedWithItsLine) {
    const auto cases = std::to_array<std::pair<std::string_view, std::string_view>>({
        {"levle sandbox", "r:2: 'levle' is neither a step"},
        {"brawl 999999", "r:2: '999999' is not a count; give a number from 0 to 30000"},
        {"tunable \"Movement/Run threshold\" 7", "r:2: "},
        {"level \"sandbox", "r:2: a text has no closing quote"},
        {"level sandbox street", "r:2: 'street' is left over"},
        {"5 tap cros", "r:2: 'cros' is not a button"},
        {"5 tap cross\n4 tap cross", "r:3: step 4 comes after step 5"},
        {"5 end\n6 tap cross", "r:3: this comes after the line '5 end'"},
        {"5 hash 123", "r:2: '123' is not a hash of 16"},
        {"5 edit Dev.Teleport(1 2)", "r:2: a comma or ) is missing"},
        {"5 edit Dev.Teleport(x)", "r:2: 'x' is not a value"},
        {"5 and a b", "r:2: 'and' adds a file to the reload"},
        {"5 console screenshot a.png", "r:2: a replay may change the game and nothing else"},
        {"5 console do Tunables/Save overrides", "r:2: a replay may change the game and nothing else"},
        {"5 \x1B[2J", "r:2: '?[2j' is not an action"},
    });
    for (const auto& [lines, error] : cases) {
        const auto replay = parseReplay(fmt::format("stillwell-replay 1\n{}\n", lines), "r");
        EXPECT_THAT(replay ? "" : replay.error().message, HasSubstr(error)) << lines;
    }
    EXPECT_THAT(parseReplay("0 tap cross\n", "r").error().message, HasSubstr("--input-script"));
    EXPECT_FALSE(parseReplay("stillwell-replay 1\n0 tap cross\n5 tap crosss", "r"));
    EXPECT_THAT(parseReplay("", "r").error().message, HasSubstr("not a replay"));
    EXPECT_THAT(parseReplay("stillwell-replay 2\n", "r").error().message, HasSubstr("a newer Stillwell"));
    EXPECT_THAT(parseReplay(std::string(maxReplayLines + 1, '\n'), "r").error().message, HasSubstr("limit"));
}

RC_GTEST_PROP(ReplayText, DamageGivesAnErrorWithALineOrAReplay, ()) {
    std::string text = formatOne();
    text.replace(*rc::gen::inRange<std::size_t>(0, text.size()), *rc::gen::inRange(0, 9), *awkwardText());
    const auto replay = parseReplay(text, "r");
    RC_ASSERT(replay || replay.error().message.starts_with("r:"));
}

} // namespace
} // namespace stillwell::timeline
