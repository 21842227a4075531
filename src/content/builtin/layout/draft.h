#pragma once

#include "content/builtin/layout/blueprint.h"
#include "content/builtin/layout/statement.h"

#include <filesystem>

namespace stillwell::content {

/// A layout while its statements are being read.
struct Draft {
    std::filesystem::path folder; ///< Where its textures are.
    Level level;
    Blueprint blueprint;
    int defaultPicture = Paint::plain;
};

struct StatementRule {
    std::string_view keyword;
    void (*read)(Statement&, Draft&);
};

/// Each file of statements lists its own.
std::span<const StatementRule> settingRules();
std::span<const StatementRule> placementRules();
std::span<const StatementRule> shapeRules();
std::span<const StatementRule> propRules();

} // namespace stillwell::content
