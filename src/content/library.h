#pragma once

#include "assets/content.h"

#include <filesystem>
#include <map>

namespace stillwell::content {

/// The built-in pack, with folders laid over it. A folder has the pack's own shape: `layouts/`, `levels/`
/// and `scripts/`.
class Library final : public Content {
public:
    /// Later folders lie on top.
    Result<> addFolder(const std::filesystem::path& folder);
    /// Loads a level that the user named, which unlike any other may be "sandbox:PATH".
    Result<> admitLevel(std::string_view name);
    /// Whether some folder, or the pack, has a layout for "levelN". It may still fail to load.
    [[nodiscard]] bool hasLevel(std::string_view name) const;

    [[nodiscard]] Result<std::shared_ptr<const Level>> level(std::string_view name) const override;
    [[nodiscard]] std::vector<std::string> levelNames() const override;
    [[nodiscard]] Result<ScriptFile> script(std::string_view name) const override;
    [[nodiscard]] std::vector<CharacterType> characterTypes() const override;
    [[nodiscard]] std::shared_ptr<const AnimationSet> animations() const override;
    [[nodiscard]] std::shared_ptr<const Figure> figure(std::string_view name) const override;
    [[nodiscard]] std::shared_ptr<const Sound> sound(std::string_view name) const override;
    [[nodiscard]] const Artwork& artwork() const override;

private:
    /// A file of the topmost folder that has one of this name, in any letter case.
    [[nodiscard]] std::optional<std::filesystem::path> findFile(std::string_view subfolder,
                                                                std::string_view name) const;
    [[nodiscard]] Result<std::shared_ptr<const Level>> loadLevel(std::string_view name, bool mayBePath) const;
    [[nodiscard]] Result<std::shared_ptr<const Level>> loadStoryLevel(const std::string& name) const;

    std::vector<std::filesystem::path> folders_;
    mutable std::map<std::string, std::shared_ptr<const Level>, std::less<>> levels_;
};

} // namespace stillwell::content
