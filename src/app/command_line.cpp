#include "app/command_line.h"

#include "app/bindings_subcommand.h"
#include "app/disc/disc_subcommands.h"
#include "app/lua_subcommands.h"
#include "app/manuals.h"
#include "app/mods/subcommands.h"
#include "app/process.h"
#include "app/run_game.h"
#include "base/text.h"
#include "net/link/endpoint.h"
#include "video/video_writer.h"

#include <CLI/CLI.hpp>

namespace stillwell::app {
namespace {

constexpr int badCommandLine = 2;

sim::StartPose parseStartPose(const std::string& text) {
    std::vector<float> numbers;
    const auto fields = splitAt(text, ',');
    for (const auto field : fields) {
        if (const auto number = parseNumber<float>(trimmed(field))) {
            numbers.push_back(*number);
        }
    }
    if (numbers.size() != fields.size() || (numbers.size() != 4 && numbers.size() != 6)) {
        throw CLI::ValidationError("--start", "give X,Y,Z,HEADING or X,Y,Z,HEADING,DISTANCE,YAW, for example 0,5,0,90");
    }
    sim::StartPose pose{{numbers[0], numbers[1], numbers[2]}, numbers[3]};
    if (numbers.size() == 6) {
        pose.cameraDistance = numbers[4];
        pose.cameraYaw = numbers[5];
    }
    return pose;
}

glm::ivec2 parsePixelSize(const std::string& text) {
    constexpr int smallestSide = 16;
    const std::string lowered = lowerCase(text);
    const auto fields = splitAt(lowered, 'x');
    const glm::ivec2 size{parseNumber<int>(fields.front()).value_or(0), parseNumber<int>(fields.back()).value_or(0)};
    if (fields.size() != 2 || std::min(size.x, size.y) < smallestSide || std::max(size.x, size.y) > maxImageSide) {
        throw CLI::ValidationError("--size", fmt::format("give WIDTHxHEIGHT, each {} to {}, for example 1280x720",
                                                         smallestSide, maxImageSide));
    }
    return size;
}

/// An option whose text goes to a function.
CLI::Option* addText(CLI::App& app, const std::string& name, const std::string& form, const std::string& help,
                     const std::function<void(const std::string&)>& take) {
    return app.add_option_function<std::string>(name, take, help)->type_name(form);
}

CLI::Option* addPath(CLI::App& app, const std::string& name, const std::string& form, const std::string& help,
                     std::filesystem::path& path) {
    return addText(app, name, form, help, [&path](const std::string& text) { path = text; });
}

CLI::Option* addPaths(CLI::App& app, const std::string& name, const std::string& form, const std::string& help,
                      std::vector<std::filesystem::path>& paths) {
    const auto take = [&paths](const std::vector<std::string>& texts) {
        paths.insert(paths.end(), texts.begin(), texts.end());
    };
    return app.add_option_function<std::vector<std::string>>(name, take, help)
        ->type_name(form)
        ->allow_extra_args(false);
}

CLI::Option* addChoice(CLI::App& app, const std::string& name, const std::vector<std::string>& choices,
                       const std::string& help, const std::function<void(std::ptrdiff_t)>& take) {
    const auto choose = [=](const std::string& text) {
        take(std::ranges::find(choices, lowerCase(text)) - choices.begin());
    };
    return addText(app, name, "", help, choose)->check(CLI::IsMember(choices, CLI::ignore_case));
}

/// Always in decimal, where CLI11 would read 010 as 8.
template <typename Target>
CLI::Option* addCount(CLI::App& app, const std::string& name, const std::string& help, Target& target, std::int64_t low,
                      std::int64_t high = std::numeric_limits<std::int64_t>::max()) {
    return addText(app, name, "N", help, [&target, name, low, high](const std::string& text) {
        const auto count = parseNumber<std::int64_t>(text);
        if (!count || *count < low || *count > high) {
            const auto end = high == std::numeric_limits<std::int64_t>::max() ? "" : fmt::format(" to {}", high);
            throw CLI::ValidationError(name, fmt::format("give a whole number from {}{}", low, end));
        }
        const std::int64_t number = *count;
        target = number;
    });
}

void addGameOptions(CLI::App& app, Options& options) {
    app.option_defaults()->group("The game");
    auto* level =
        app.add_option("--play-level", options.level, "Start in play: levelN, or sandbox[:NAME or FILE.layout]")
            ->type_name("NAME");
    addText(app, "--sandbox", "[NAME]", "Fly a free camera through a layout",
            [&](const std::string& layout) {
                options.level = layout.empty() ? "sandbox" : "sandbox:" + layout;
                options.freeCamera = true;
            })
        ->expected(0, 1)
        ->excludes(level);
    addPaths(app, "--script", "FILE", "Run this Lua source or chunk at every level load; repeatable", options.scripts);
    addPaths(app, "--assets", "DIR", "Lay this folder's layouts/, levels/ and scripts/ over the built-in ones",
             options.contentFolders);
    addPaths(app, "--mod", "DIR", "Lay this mod on top, and start its level; repeatable", options.contentFolders);
    addPath(app, "--disc", "PATH", "Play your own disc: an ISO, a BIN/CUE, a mounted disc or a folder", options.disc);
    auto* checkpoint =
        addCount(app, "--checkpoint", "The level's checkpoint", options.checkpoint, 1, 999)->needs(level);
    app.add_option("--spawn", options.spawn, "The layout's start point")->type_name("NAME")->excludes(checkpoint);
    addText(app, "--start", "X,Y,Z,H[,D,YAW]", "The player's feet and heading, and his camera's distance and yaw",
            [&](const std::string& text) { options.pose = parseStartPose(text); });
    addCount(app, "--brawl", "Add this many fighters in two hostile gangs", options.brawl, 0, 30000);
    addCount(app, "--ai-seed", "Where the AI's random numbers start", options.aiSeed, 0);
    addPath(app, "--tunables", "FILE", "Overrides of the tunables", options.tunables);
    addPath(app, "--profiles", "DIR", "Where profiles are kept", options.profiles);
    addChoice(app, "--language", {game::languageCodes.begin(), game::languageCodes.end()},
              "The language that scripts are told",
              [&](std::ptrdiff_t index) { options.language = static_cast<game::Language>(index); });
    app.add_flag("--skip-movies", options.skipMovies, "Play none of the game's movies");
}

void addTestOptions(CLI::App& app, Options& options) {
    app.option_defaults()->group("Scripted runs");
    app.add_flag("--headless", options.headless, "No window, display or devices");
    addCount(app, "--frames", "Exit after this many frames", options.frames, 0);
    addPath(app, "--input-script", "FILE", "Take the pads from this file alone", options.inputScript);
    addPath(app, "--commands", "FILE", "Read commands, and answer each with a line of JSON; - is standard input",
            options.commands);
    addPath(app, "--screenshot", "FILE", "Write the last frame as a PNG", options.screenshot);
    addPath(app, "--trace", "FILE", "Write the player and the camera at each step, as CSV", options.trace);
    addPath(app, "--script-trace", "FILE", "Write each binding call and callback", options.scriptTrace);
    addCount(app, "--dev-overlay", "Show the overlay for the first N frames", options.overlayFrames, 0, 1000000000);
}

void addReplayOptions(CLI::App& app, Options& options) {
    app.option_defaults()->group("Replays");
    addPath(app, "--record", "FILE", "Write a replay of this run, as it goes", options.record);
    auto* replay = addPath(app, "--replay", "FILE", "Play a replay, and check its hashes", options.replay);
    addText(app, "--seek", "STEP", "Run the replay at full speed to this step, or to its 'end', and take the pad",
            [&](const std::string& text) {
                options.seek = equalIgnoringCase(text, "end") ? endOfReplay : parseNumber<std::int64_t>(text);
                if (!options.seek || text.starts_with('-')) {
                    throw CLI::ValidationError("--seek", "give a step from 0, or end");
                }
            })
        ->needs(replay);
    app.add_flag("--ignore-hashes", options.ignoreHashes, "Play on where the game differs from the replay")
        ->needs(replay);
    addPath(app, "--video", "FILE", "Render the replay, or a scripted run, to a video with sound", options.video)
        ->each([&](const std::string& /*file*/) { options.headless = true; });
}

void addNetworkOptions(CLI::App& app, Options& options) {
    app.option_defaults()->group("Network play");
    auto* host = addText(app, "--host", "[PORT]", fmt::format("Let a guest join, on UDP port {}", net::defaultPort),
                         [&](const std::string& text) {
                             options.hostPort = text.empty() ? net::defaultPort : parseNumber<std::uint16_t>(text);
                             if (!options.hostPort) {
                                 throw CLI::ValidationError("--host", "give a port up to 65535, or 0 for any free one");
                             }
                         })
                     ->expected(0, 1);
    auto* code = app.add_option("--join-code", options.joinCode, "What a guest must know; a host with none makes one")
                     ->type_name("CODE");
    addText(app, "--join", "ADDRESS[:PORT]", "Join a host's game",
            [&](const std::string& text) {
                if (const auto address = net::parseAddress(text); !address) {
                    throw CLI::ValidationError("--join", address.error().message);
                }
                options.join = text;
            })
        ->excludes(host, "--replay")
        ->needs(code);
    app.add_option("--listen", options.listen, "Host on this one of the machine's addresses, and not on all")
        ->type_name("ADDRESS");
    app.add_option("--name", options.playerName, "What the other player sees")->type_name("NAME");
}

void checkVideoOptions(const Options& options) {
    if (const auto usable = video::VideoWriter::check(options.video, options.size.x, options.size.y); !usable) {
        throw CLI::ValidationError("--video", usable.error().message);
    }
    if (options.replay.empty() && !options.frames && options.inputScript.empty() && options.commands.empty()) {
        throw CLI::ValidationError("--video",
                                   "give it a run that ends: --replay, --frames, --input-script or --commands");
    }
}

void addWindowOptions(CLI::App& app, Options& options) {
    app.option_defaults()->group("The window");
    addText(app, "--size", "WxH", "Of the window, the screenshot or the video",
            [&](const std::string& text) { options.size = parsePixelSize(text); });
    auto* cap = addCount(app, "--fps-cap", "0 is uncapped; 30 draws each step once", options.fpsCap, 0, 1000);
    addChoice(app, "--vsync", {"on", "off"}, "Wait for the display",
              [&](std::ptrdiff_t index) { options.vsync = index == 0; });
    addChoice(app, "--hud-width", {"full", "16:9"}, "How far the HUD spreads in a very wide window",
              [&](std::ptrdiff_t index) { options.hudWithin16By9 = index == 1; });
    auto* showFps = app.add_flag("--show-fps", options.showFps, "Print the frame and step rates each second");
    app.add_flag("--no-audio", options.noAudio, "Open no sound device");
    app.add_flag("--no-activate", options.noActivate, "Do not take the keyboard's focus");
    app.parse_complete_callback([&app, &options, cap, showFps] {
        if (app.count("--video") > 0) {
            checkVideoOptions(options);
        }
        if (options.testMode() && cap->count() + showFps->count() > 0) {
            throw CLI::ValidationError("--fps-cap and --show-fps need a clock, which --headless, --frames, "
                                       "--input-script and --screenshot leave out");
        }
    });
}

struct SubcommandArguments {
    std::string file;
    std::string output;
    std::string disc;
    std::vector<std::string> files;
    bool stubs = false;
    bool strip = false;
    bool json = false;
    bool markdown = false;
};

void addDiscSubcommands(CLI::App& app, SubcommandArguments& arguments, std::function<int()>& action) {
    CLI::App* tools = app.add_subcommand("disc", "Look into your own disc")->require_subcommand(1);
    const auto add = [&](const std::string& name, const std::string& help, const std::function<int()>& run) {
        CLI::App* tool = tools->add_subcommand(name, help)->callback([&action, run] { action = run; });
        tool->add_option("PATH", arguments.disc, "An ISO, a BIN/CUE, a mounted disc or a folder")->required();
        return tool;
    };
    add("info", "Say what it is and what it holds", [&] { return showDiscInfo(arguments.disc); });
    add("list", "List its archive, with the names that can be found", [&] { return listDisc(arguments.disc); });
    add("verify", "Parse everything, and compare the counts with the published ones",
        [&] { return verifyDisc(arguments.disc); });
    CLI::App* extract = add("extract", "Write one thing to a file",
                            [&] { return extractFromDisc(arguments.disc, arguments.file, arguments.output); });
    extract->add_option("NAME", arguments.file, "Of an entry, a resource, a texture, a sound or a file; or #NUMBER")
        ->required();
    extract
        ->add_option("-o,--output", arguments.output,
                     "A .png takes a texture, a .wav a sound, and any other the raw bytes")
        ->required()
        ->type_name("OUT");
}

CommandHelp helpOf(const CLI::App& command) {
    CommandHelp help{command.get_name(), command.get_description()};
    for (const CLI::Option* option : command.get_options()) {
        const bool takesValue = option->get_items_expected_max() > 0;
        const std::string form = option->get_type_name();
        // CLI11 writes a choice as ":{a,b}".
        help.options.push_back({.name = option->get_name(),
                                .form = takesValue ? form.substr(form.starts_with(':') ? 1 : 0) : "",
                                .text = option->get_description(),
                                .group = option->get_group(),
                                .positional = option->get_positional()});
    }
    for (const CLI::App* subcommand : command.get_subcommands({})) {
        help.subcommands.push_back(helpOf(*subcommand));
    }
    return help;
}

/// The chosen subcommand puts its work in `action`.
void addSubcommands(CLI::App& app, SubcommandArguments& arguments, std::function<int()>& action) {
    app.option_defaults()->group("Options");
    const auto add = [&](const std::string& name, const std::string& help,
                         const std::function<int(const CLI::App&)>& run) {
        CLI::App* subcommand = app.add_subcommand(name, help);
        return subcommand->callback(
            [&action, run, subcommand] { action = [run, subcommand] { return run(*subcommand); }; });
    };
    const auto takesFile = [&](CLI::App* subcommand) {
        subcommand->add_option("FILE", arguments.file, "Lua 4.0 source or a compiled chunk")->required();
        return subcommand;
    };
    takesFile(add("lua", "Run a Lua 4.0 program with no game", [&](const CLI::App& parsed) {
        return runLua(arguments.file, parsed.remaining());
    }))->prefix_command();
    auto* compile = takesFile(add("compile", "Write a chunk in the game's layout", [&](const CLI::App&) {
        return compileLua(arguments.file, arguments.output, arguments.strip);
    }));
    compile->add_option("-o,--output", arguments.output, "The chunk to write")->required()->type_name("OUT");
    compile->add_flag("-s,--strip", arguments.strip, "Leave out names and line numbers, as the game's chunks do");
    takesFile(add("disasm", "List a chunk's or a source's bytecode",
                  [&](const CLI::App&) { return disassembleLua(arguments.file, arguments.disc); }))
        ->add_option("--disc", arguments.disc, "Take FILE from this disc's archive")
        ->type_name("PATH");
    addDiscSubcommands(app, arguments, action);
    add("check", "Report mistakes in scripts, without running them",
        [&](const CLI::App&) { return checkFiles(arguments.files); })
        ->add_option("FILE", arguments.files, "Scripts that share their globals, or a mod's folder")
        ->required();
    add("new", "Make a mod that plays, with a test", [&](const CLI::App&) { return makeNewMod(arguments.file); })
        ->add_option("DIR", arguments.file, "A new or empty folder")
        ->required();
    auto* bindings = add("bindings", "List every script binding, with its status", [&](const CLI::App&) {
        if (arguments.stubs) {
            return printEditorStubs();
        }
        return arguments.markdown ? printBindingReference() : listBindings(arguments.json);
    });
    auto* json = bindings->add_flag("--json", arguments.json, "As one JSON array");
    bindings->add_flag("--markdown", arguments.markdown, "Describe those that work, as docs/bindings.md")
        ->excludes(json);
    bindings->add_flag("--stubs", arguments.stubs, "As LuaLS annotations, for completion in editors")
        ->excludes("--json", "--markdown");
    add("manual", "Write the manual page, in roff",
        [&app](const CLI::App&) { return printLine(manualPage(helpOf(app), STILLWELL_VERSION)) ? 0 : 1; });
    add("completion", "Write the completion script for bash and zsh",
        [&app](const CLI::App&) { return printLine(completionScript(helpOf(app))) ? 0 : 1; });
    app.require_subcommand(0, 1);
}

} // namespace

int runCommandLine(int argc, const char* const* argv) {
    CLI::App app("An engine and workbench for the scripts of The Warriors.", "stillwell");
    app.set_version_flag("--version", "stillwell " STILLWELL_VERSION);
    Options options;
    SubcommandArguments arguments;
    std::function<int()> action = [&] { return runGame(options); };
    addGameOptions(app, options);
    addTestOptions(app, options);
    addReplayOptions(app, options);
    addNetworkOptions(app, options);
    addWindowOptions(app, options);
    addSubcommands(app, arguments, action);
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : badCommandLine;
    }
    return action();
}

} // namespace stillwell::app
