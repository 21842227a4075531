#include "check/checker.h"

#include "check/rules.h"
#include "lua/bytecode/chunk.h"
#include "lua/compiler/compiler.h"
#include "lua/state.h"

#include <deque>
#include <set>

namespace stillwell::check {
namespace {

/// It never moves, since its tree points into its source.
struct ParsedScript {
    std::string name;
    std::string source;
    lua::SyntaxTree tree;
    Result<Outline> outline;
};

/// For the Lua 5 that the compiler's own message does not explain.
std::string_view syntaxHint(std::string_view message, std::string_view source) {
    if (message.find("found '...'") != std::string_view::npos) {
        return "; Lua 4.0 gives a function's extra arguments in the table arg";
    }
    const std::size_t comment = source.find("--[[");
    const bool spansLines =
        comment != std::string_view::npos && source.find('\n', comment) < source.find("]]", comment);
    return spansLines ? "; Lua 4.0 has no --[[ block comments ]], so begin each of their lines with --" : "";
}

Result<Outline> outlineOfSource(ParsedScript& script, std::string_view bytes) {
    return lua::cleanSource(bytes, script.name)
        .and_then([&](std::string source) {
            script.source = std::move(source);
            return lua::parse(script.source, script.name);
        })
        .and_then([&](lua::SyntaxTree tree) {
            script.tree = std::move(tree);
            // This also bounds the depth of the tree, for every walk of it.
            return lua::generate(script.tree, script.name);
        })
        .map([&](const lua::Program& /*code*/) { return outlineOf(script.tree); })
        .map_error([&](const Error& error) {
            return Error{fmt::format("{}{}", error.message, syntaxHint(error.message, script.source))};
        });
}

class ProjectReader {
public:
    explicit ProjectReader(const Project& project) : project_(project) {
        for (const auto* files : {&project.scripts, &project.neighbours}) {
            std::ranges::for_each(*files, [this](const ScriptFile& file) { read(file); });
        }
        readNamed("global");
        while (!definitions.scriptsRun.empty()) {
            const std::string_view name = definitions.scriptsRun.back();
            definitions.scriptsRun.pop_back();
            definitions.someHidden |= !readNamed(name);
        }
        definitions.someHidden |= definitions.runsComputedScript && !project.complete;
    }

    std::deque<ParsedScript> scripts; ///< The project's own come first.
    Definitions definitions;

private:
    void read(const ScriptFile& file) {
        ParsedScript& script = scripts.emplace_back(ParsedScript{file.name});
        const bool compiled = lua::isChunk(file.bytes);
        script.outline = compiled ? lua::State().load(file.bytes, file.name).map([](lua::Value) { return Outline{}; })
                                  : outlineOfSource(script, file.bytes);
        definitions.someHidden |= compiled || !script.outline;
        if (script.outline) {
            definitions.add(*script.outline);
        }
    }

    bool readNamed(std::string_view name) {
        if (found_.contains(name)) {
            return true;
        }
        const auto file = project_.findScript(name);
        if (file && std::ranges::count(scripts, file->name, &ParsedScript::name) == 0) {
            read(*file);
        }
        return file && found_.insert(name).second;
    }

    const Project& project_;
    std::set<std::string_view> found_;
};

} // namespace

std::vector<std::string> checkScripts(const Project& project, const Vocabulary& vocabulary) {
    const ProjectReader reader(project);
    Speller speller(reader.definitions, vocabulary);
    std::vector<std::string> lines;
    for (std::size_t i = 0; i < project.scripts.size(); ++i) {
        const ParsedScript& script = reader.scripts[i];
        if (!script.outline) {
            lines.push_back(script.outline.error().message);
            continue;
        }
        Review review{*script.outline, reader.definitions, vocabulary, speller};
        checkNames(review);
        checkCalls(review);
        checkMarkup(review);
        for (const auto& [line, message] : review.findings) {
            lines.push_back(fmt::format("{}:{}: {}", script.name, line, message));
        }
    }
    return lines;
}

} // namespace stillwell::check
