// What users write or send: scripts, texts, layouts, clips, input, replays, settings, commands and packets.
#include "targets.h"

#include "app/launch.h"
#include "app/script_api.h"
#include "assets/collision_mesh.h"
#include "base/files.h"
#include "content/builtin/clips/clip_reader.h"
#include "content/builtin/layout/layout.h"
#include "devmenu/commands/commands.h"
#include "devmenu/workshop.h"
#include "game/profile/profile_text.h"
#include "lua/bytecode/chunk.h"
#include "lua/bytecode/disassembler.h"
#include "lua/compiler/compiler.h"
#include "net/link/wire.h"
#include "net/messages.h"
#include "pages/game_tunables.h"
#include "support/program.h"
#include "timeline/replay/opening_text.h"
#include "timeline/scripted_pads.h"
#include "ui/canvas.h"

#include <nlohmann/json.hpp>

#include <stdexcept>

namespace stillwell::fuzz {
namespace {

using Inputs = std::vector<std::string>;

void insist(bool holds, const char* what) {
    if (!holds) {
        throw std::logic_error(what);
    }
}

std::function<Inputs()> filesIn(const char* folder, const char* extension) {
    return [=] {
        Inputs inputs;
        for (const auto& file : std::filesystem::directory_iterator(folder)) {
            if (file.path().extension() == extension) {
                inputs.push_back(readFile(file).value());
            }
        }
        return inputs;
    };
}

std::function<Inputs()> these(Inputs inputs) {
    return [inputs = std::move(inputs)] { return inputs; };
}

const game::Game& sandbox() {
    static const game::Game game = [] {
        const app::Launch launch = app::prepareLaunch({.level = "sandbox:tests/support/yard.layout"}).value();
        return game::Game::begin(launch.start, launch.content, app::scriptApi()).value();
    }();
    return game;
}

void runLua(std::string_view bytes) {
    struct : lua::Host {
        void print(std::string_view /*line*/) override {}
        void report(std::string_view /*error*/) override {}
    } host;
    lua::State state({.instructionBudget = 200'000, .heapLimit = 4 << 20});
    std::ignore = state.run(host, bytes, "fuzz");
    state.collectGarbage(host);
    insist(hashOf(lua::State(state)) == hashOf(state), "a copy has another hash");
    if (const auto program = lua::readProgram(bytes, "fuzz")) {
        std::ignore = lua::disassemble(*program);
        insist(lua::readProgram(lua::writeChunk(*program, false), "fuzz").has_value(), "its chunk does not load");
    }
}

void showMarkup(std::string_view text) {
    static game::Game game = sandbox();
    game = sandbox();
    std::ignore = game.apply(game::CallEdit{"HUDSetTutorialText", {std::string(text)}});
    std::ignore = game.apply(game::CallEdit{"HUDSetObjective", {0.0, std::string(text)}});
    ui::Canvas canvas;
    for (int step = 0; step < 2; ++step) {
        game.step({});
        game.draw(canvas);
    }
}

void buildLayout(std::string_view text) {
    if (const auto level = content::parseLayout(text)) {
        std::ignore = CollisionMesh((*level)->triangles).bounds();
    }
}

void readClips(std::string_view text) {
    static const std::string poses = readFile("data/clips/poses.clips").value();
    const std::array files{content::ClipFile{"poses", poses}, content::ClipFile{"fuzz", text}};
    std::ignore = content::readClipFiles(files);
}

void playInputScript(std::string_view text) {
    const auto script = timeline::parseInputScript(text, "fuzz");
    timeline::ScriptedPads pads;
    for (const timeline::InputEvent& event : script.value_or(timeline::InputScript{}).events) {
        pads.apply(event.action);
        std::ignore = pads.sample(sandbox().world);
    }
}

void readReplay(std::string_view text) {
    if (const auto replay = timeline::parseReplay(text, "fuzz")) {
        insist(
            timeline::parseReplay("stillwell-replay 1\n" + timeline::openingText(replay->opening), "fuzz").has_value(),
            "its head cannot be read back");
    }
}

void readOverrides(std::string_view text) {
    static const test::ScratchFolder folder;
    std::ignore = pages::readOverrides(folder.write("overrides", text));
}

void readProfile(std::string_view text) {
    if (const auto file = game::parseProfile(text, "fuzz")) {
        const auto again = game::parseProfile(game::profileText(*file), "fuzz");
        insist(again && again->profile == file->profile, "it changes when it is saved");
    }
}

/// On a menu with every kind of item, none of which reaches a file or the network.
void runCommands(std::string_view text) {
    devmenu::Workshop workshop;
    for (const std::string_view line : splitAt(text, '\n')) {
        std::ignore = devmenu::completeCommand(workshop.menu, line);
        std::ignore = devmenu::runCommand(workshop.menu, line);
    }
}

void decodePacket(std::string_view bytes) {
    std::optional<net::Message> message;
    try {
        message = net::decode(bytes, true);
    } catch (const net::Malformed&) {
        return;
    }
    insist(net::decode(net::encode(*message), true).index() == message->index(), "it comes back as another kind");
}

Inputs examplePackets() {
    return {net::encode(net::Introduction{"Bo", {"1.0", {{"built-in", 5}}}}),
            net::encode(net::Welcome{"stillwell-replay 1\n"}),
            net::encode(net::Pulse{.runs = {{{.buttons = 3, .left = {1, 2}}}, {unplugged}}}),
            net::encode(net::HostEdit{3, game::CallEdit{"Dev.Teleport", {1.0, std::string("a")}}}),
            net::encode(net::HostCheck{30, {.whole = 9}}),
            net::encode(net::Farewell{})};
}

} // namespace

std::vector<Target> textTargets() {
    return {
        {"lua-source", runLua, filesIn("tests/lua/conformance", ".lua")},
        {"lua-chunk", runLua, filesIn("tests/lua/conformance", ".luac")},
        {"markup", showMarkup,
         these({"<COLOR FF0000FF><SIZE 1.5>Press</SIZE> <X><CR>é\x91<PULSE 200>now</COLOR>",
                "<BIGFONT><CENTER><DISPLAYTIME 2000><FREEZE 9><AUTOINDENT 0.5><SOUND a>b c d e f g h"})},
        {"layout", buildLayout, filesIn("data/levels", ".layout")},
        {"clips", readClips, filesIn("data/clips", ".clips")},
        {"input-script", playInputScript, filesIn("examples", ".input")},
        {"replay", readReplay, filesIn("tests/timeline", ".replay")},
        {"overrides", readOverrides,
         these({"# Ours\nMovement/Run threshold = 0.9\nFollow camera/Auto centre = off\n"})},
        {"profile", readProfile,
         these({game::profileText(
             {{.name = "ASH", .bank = 7, .unlocked = {1, 2}, .levels = {{3, {1, 2, 3}}}}, "x = 1\n"})})},
        {"commands", runCommands,
         these(
             {"list Shop\nget Shop/Shelf/Box 3\nset Shop/Speed = 2\nset Shop/Tool = saw\ndo Shop/Run\npin Shop/Lamp"})},
        {"packets", decodePacket, examplePackets},
    };
}

} // namespace stillwell::fuzz
