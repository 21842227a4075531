#pragma once

#include "assets/artwork.h"
#include "assets/character_type.h"
#include "assets/clip.h"
#include "assets/figure.h"
#include "assets/level.h"
#include "assets/sound.h"
#include "base/result.h"

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace stillwell {

struct Movie;

/// Lua source text or a compiled chunk.
struct ScriptFile {
    std::string name; ///< The place that its errors give.
    std::string bytes;
};

/// A script, a layout or a picture, as the user saved it.
struct ContentFile {
    std::string name;  ///< In lower case, as in "scripts/boss.lua". Empty for a script that is no part of the content.
    std::string place; ///< What its errors give.
    std::string bytes;
    bool foreign = false; ///< From a replay or a host, so no file that it names is read.
};

/// Where every asset comes from, by name. Nothing above content/ knows which source it has.
/// A name is never a path: scripts choose names, and must reach nothing but content.
class Content {
public:
    virtual ~Content() = default;

    /// "sandbox", "sandbox:LAYOUT", or a level's own name.
    [[nodiscard]] virtual Result<std::shared_ptr<const Level>> level(std::string_view name) const = 0;
    /// Those that `level` would find, in order.
    [[nodiscard]] virtual std::vector<std::string> levelNames() const = 0;
    /// With or without its ".lua".
    [[nodiscard]] virtual Result<ScriptFile> script(std::string_view name) const = 0;
    [[nodiscard]] virtual std::vector<CharacterType> characterTypes() const = 0;
    [[nodiscard]] virtual std::shared_ptr<const AnimationSet> animations() const = 0;
    /// The clips that belong to one model, or to "generic". Null if it has none apart from `animations`.
    [[nodiscard]] virtual std::shared_ptr<const AnimationSet> ownAnimations(std::string_view /*model*/) const {
        return nullptr;
    }
    [[nodiscard]] virtual std::shared_ptr<const Figure> figure(std::string_view name) const = 0;
    /// The model of a type of object, as a figure that is all root. Null if there is none.
    [[nodiscard]] virtual std::shared_ptr<const Figure> prop(std::string_view /*type*/) const { return nullptr; }
    /// Null if there is none.
    [[nodiscard]] virtual std::shared_ptr<const Sound> sound(std::string_view name) const = 0;
    /// In any letter case. Fails if there is none, or it is damaged.
    [[nodiscard]] virtual Result<std::shared_ptr<const Movie>> movie(std::string_view name) const = 0;
    /// In capitals, and in order.
    [[nodiscard]] virtual std::vector<std::string> movieNames() const = 0;
    [[nodiscard]] virtual const Artwork& artwork() const = 0;
    /// The sprite of one of the mods' pictures.
    [[nodiscard]] virtual Result<SpriteWord> picture(std::string_view name) const = 0;

    /// A copy in which these files take the place of any of their names.
    [[nodiscard]] virtual Result<std::shared_ptr<const Content>>
    withFiles(std::span<const ContentFile> files) const = 0;
};

} // namespace stillwell
