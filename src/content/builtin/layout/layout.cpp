#include "content/builtin/layout/layout.h"

#include "base/files.h"
#include "base/text.h"
#include "content/builtin/embedded.h"
#include "content/builtin/layout/bake/scenery_builder.h"
#include "content/builtin/layout/draft.h"
#include "content/builtin/layout/sketch.h"

#include <fmt/format.h>

#include <algorithm>

namespace stillwell::content {
namespace {

const StatementRule& ruleFor(std::string_view keyword) {
    const std::array groups{settingRules(), placementRules(), shapeRules(), propRules()};
    for (const auto& rules : groups) {
        if (const auto rule = std::ranges::find(rules, keyword, &StatementRule::keyword); rule != rules.end()) {
            return *rule;
        }
    }
    std::vector<std::string_view> keywords{"title"};
    for (const auto& rules : groups) {
        std::ranges::transform(rules, std::back_inserter(keywords), &StatementRule::keyword);
    }
    std::ranges::sort(keywords);
    refuse("'{}' is not a statement; start a comment with #, or use one of: {}", excerpt(keyword),
           fmt::join(keywords, ", "));
}

void readLayoutLine(std::string_view line, Draft& draft) {
    std::string_view rest = line;
    const std::string keyword = lowerCase(takeWord(rest));
    if (keyword == "title") {
        draft.level.title = rest;
        return;
    }
    const StatementRule& rule = ruleFor(keyword);
    Statement statement(line);
    rule.read(statement, draft);
    statement.finish();
}

bool declaresTexture(TextLine line) {
    return equalIgnoringCase(takeWord(line.text), "texture");
}

void addDefaultPlaces(Level& level) {
    if (level.placements.spawns.empty()) {
        level.placements.spawns.push_back({"origin"});
    }
    if (level.views.empty()) {
        const Place& spawn = level.placements.spawns.front();
        const Vec2 right = unitCircle(spawn.heading);
        level.views.push_back({"start", spawn.position + Vec3{6 * right.y, -6 * right.x, 3}, spawn.heading, -15});
    }
}

} // namespace

Result<std::shared_ptr<const Level>> parseLayout(std::string_view text, std::string_view file,
                                                 const std::filesystem::path& folder,
                                                 std::shared_ptr<BakeMemory> memory) {
    if (text.size() > maxLayoutBytes) {
        return fail("{}: a layout may be at most {} MB; use repeat= for copies", file, maxLayoutBytes >> 20);
    }
    auto lines = statementLines(text, file);
    if (!lines) {
        return fail(lines.error());
    }
    // A shape may stand above the texture that it uses.
    std::ranges::sort(*lines, {}, [](const TextLine& line) { return std::pair(!declaresTexture(line), line.number); });

    Draft draft{folder};
    Level& level = draft.level;
    level.name = level.title = std::filesystem::path(file).stem().string();
    for (const TextLine& line : *lines) {
        const std::size_t warned = level.warnings.size();
        try {
            readLayoutLine(line.text, draft);
        } catch (const LayoutMistake& mistake) {
            return fail("{}:{}: {}", file, line.number, mistake.message);
        }
        for (std::string& warning : std::span(level.warnings).subspan(warned)) {
            warning = fmt::format("{}:{}: {}", file, line.number, warning);
        }
    }
    if (level.triangles.empty()) {
        level.warnings.push_back(
            fmt::format("{}: nothing in it is solid; for ground, add `box at=0,0,-1 size=40,40,1`", file));
    }
    addDefaultPlaces(level);
    level.makeScenery = [blueprint = std::move(draft.blueprint), memory = std::move(memory)] {
        BakeMemory none;
        return buildScenery(blueprint, memory ? *memory : none);
    };
    return std::make_shared<const Level>(std::move(level));
}

Result<std::shared_ptr<const Level>> loadLayout(std::string_view nameOrPath) {
    const std::string builtin = lowerCase(nameOrPath) + ".layout";
    if (const auto text = embeddedFile("layouts/" + builtin)) {
        return parseLayout(*text, builtin);
    }
    const std::filesystem::path path(nameOrPath);
    std::error_code unreadable;
    if (!path.has_extension() && !path.has_parent_path() && !std::filesystem::is_regular_file(path, unreadable)) {
        return fail("there is no layout called '{}'; use {}, or the path of a .layout file", nameOrPath,
                    fmt::join(layoutNames(), ", "));
    }
    return readFile(path, maxLayoutBytes).and_then([&](const std::string& text) {
        return parseLayout(text, nameOrPath, path.has_parent_path() ? path.parent_path() : ".");
    });
}

std::vector<std::string> layoutNames() {
    std::vector<std::string> names;
    for (const EmbeddedFile& file : embeddedFiles()) {
        if (file.name.starts_with("layouts/") && file.name.ends_with(".layout")) {
            names.push_back(std::filesystem::path(file.name).stem().string());
        }
    }
    std::ranges::sort(names);
    return names;
}

} // namespace stillwell::content
