#include "base/files.h"
#include "base/text.h"
#include "contact_sheet/sheets.h"
#include "content/builtin/clips/builtin_animations.h"
#include "content/builtin/figures/builtin_figures.h"

#include <CLI/CLI.hpp>

#include <deque>

namespace stillwell::tools {

namespace {

struct Arguments {
    std::vector<std::string> clips;
    std::vector<std::string> files;
    std::string output = "sheet.png";
    std::string figure = "ajax";
    SheetOptions sheet;
    bool cast = false;
    bool list = false;
};

Result<AnimationSet> loadClips(const std::vector<std::string>& paths) {
    std::vector<content::ClipFile> files = content::builtinClipFiles();
    std::deque<std::string> texts;
    for (const std::string& path : paths) {
        Result<std::string> text = readFile(path, content::maxClipFileBytes);
        if (!text) {
            return fail(text.error());
        }
        files.push_back({path, texts.emplace_back(std::move(*text))});
    }
    return content::readClipFiles(files);
}

Result<std::vector<const Clip*>> chooseClips(const AnimationSet& set, const std::vector<std::string>& words) {
    constexpr std::size_t maxRows = 45;
    std::vector<const Clip*> chosen;
    for (const std::string& word : words) {
        const std::size_t before = chosen.size();
        std::ranges::copy_if(set.all(), std::back_inserter(chosen), [&word](const Clip* clip) {
            return equalIgnoringCase(word, clip->name) || equalIgnoringCase(word, clip->category) ||
                   parseNumber<int>(word) == static_cast<int>(clip->id);
        });
        if (chosen.size() == before) {
            return fail("no clip has the name, id or category '{}'; --list shows them", word);
        }
    }
    if (chosen.empty() || chosen.size() > maxRows) {
        return fail("a sheet holds 1 to {} clips, not {}; for example: contact_sheet attack", maxRows, chosen.size());
    }
    return chosen;
}

Result<> run(Arguments arguments) {
    const Result<AnimationSet> set = loadClips(arguments.files);
    if (!set) {
        return fail(set.error());
    }
    if (arguments.list) {
        for (const Clip* clip : set->all()) {
            fmt::print("{:3} {:24} {:10} {:3}{}\n", static_cast<int>(clip->id), clip->name, clip->category,
                       clip->length, clip->loops ? " loop" : "");
        }
        return {};
    }
    const auto surface = render::Surface::openOffscreen();
    if (!surface) {
        return fail(surface.error());
    }
    Studio studio(**surface, std::make_shared<const AnimationSet>(*set));
    arguments.sheet.figure = content::builtinFigure(arguments.figure);
    arguments.sheet.opponent = content::builtinFigure("kestrel_grunt");
    const auto draw = [&](const std::vector<const Clip*>& clips) { return clipSheet(studio, clips, arguments.sheet); };
    const Result<Image> sheet = arguments.cast ? castSheet(studio) : chooseClips(*set, arguments.clips).and_then(draw);
    return sheet.and_then([&](const Image& image) { return writeFile(arguments.output, encodePng(image)); });
}

} // namespace

} // namespace stillwell::tools

int main(int argc, char** argv) {
    using namespace stillwell;
    tools::Arguments arguments;
    const std::vector<std::string_view> names = content::builtinFigureNames();
    CLI::App app("Draws clips moment by moment, or the cast, into a PNG.");
    app.option_defaults()->always_capture_default();
    app.add_option("clips", arguments.clips, "Names, ids or categories")->default_str("");
    app.add_option("-o,--output", arguments.output, "The PNG to write");
    app.add_option("--file", arguments.files, "A .clips file to read after the built-in ones")
        ->allow_extra_args(false)
        ->default_str("");
    app.add_option("--figure", arguments.figure, "Who plays the clips")
        ->transform(CLI::IsMember(std::vector<std::string>(names.begin(), names.end()), CLI::ignore_case));
    app.add_option("--columns", arguments.sheet.columns, "Moments in a row")->check(CLI::Range(2, 40));
    app.add_option("--angle", arguments.sheet.angle, "Degrees: 0 is from behind, 90 from the right")
        ->check(CLI::Range(-360, 360));
    app.add_flag("--cast", arguments.cast, "Draw every figure instead");
    app.add_flag("--list", arguments.list, "Print each clip's id, name, category and length instead");
    CLI11_PARSE(app, argc, argv);

    const Result<> done = tools::run(std::move(arguments));
    if (!done) {
        fmt::print(stderr, "{}\n", done.error().message);
    }
    return done ? 0 : 1;
}
