#pragma once

#include "assets/content.h"
#include "content/builtin/layout/bake/bake_memory.h"
#include "content/disc/disc_sounds.h"
#include "content/mods/mod_artwork.h"
#include "content/movie_shelf.h"

#include <filesystem>
#include <map>
#include <set>

namespace stillwell::content {

namespace disc {
class DiscCast;
}

/// The built-in pack, perhaps a disc on it, and folders laid over both: their `layouts/`, `levels/`, `scripts/` and
/// `pictures/`. Those are read once, when a folder is added, so what a game sees changes only by `withFiles`.
class Library final : public Content {
public:
    Library();

    /// Before any folder is added. The disc's game takes the place of ours, and what else it lacks is still ours.
    void useDisc(std::shared_ptr<const disc::Disc> disc);
    /// 0 with no disc.
    [[nodiscard]] std::uint64_t discHash() const { return disc_ ? disc_->archive().fingerprint() : 0; }
    /// Later folders lie on top.
    Result<> addFolder(const std::filesystem::path& folder);
    /// Loads a level that the user named, which unlike any other may be "sandbox:PATH".
    Result<> admitLevel(std::string_view name);
    /// What a replay that starts in this level carries of the user's files: every script, and the level's layout.
    [[nodiscard]] std::vector<ContentFile> filesToCarry(std::string_view level) const;
    /// Whether some folder, the disc or the pack has "levelN". It may still fail to load.
    [[nodiscard]] bool hasLevel(std::string_view name) const;

    [[nodiscard]] Result<std::shared_ptr<const Level>> level(std::string_view name) const override;
    [[nodiscard]] std::vector<std::string> levelNames() const override;
    [[nodiscard]] Result<ScriptFile> script(std::string_view name) const override;
    [[nodiscard]] std::vector<CharacterType> characterTypes() const override;
    [[nodiscard]] std::shared_ptr<const AnimationSet> animations() const override;
    [[nodiscard]] std::shared_ptr<const AnimationSet> ownAnimations(std::string_view model) const override;
    [[nodiscard]] std::shared_ptr<const Figure> figure(std::string_view name) const override;
    [[nodiscard]] std::shared_ptr<const Figure> prop(std::string_view type) const override;
    [[nodiscard]] std::shared_ptr<const Sound> sound(std::string_view name) const override;
    [[nodiscard]] Result<std::shared_ptr<const Movie>> movie(std::string_view name) const override;
    [[nodiscard]] std::vector<std::string> movieNames() const override;
    [[nodiscard]] const Artwork& artwork() const override;
    [[nodiscard]] Result<SpriteWord> picture(std::string_view name) const override;
    [[nodiscard]] Result<std::shared_ptr<const Content>> withFiles(std::span<const ContentFile> files) const override;

private:
    Result<> addFile(const std::string& name, const std::filesystem::path& path);
    Result<> putFile(const ContentFile& file);
    [[nodiscard]] std::optional<std::string_view> builtinFile(std::string_view name) const;
    [[nodiscard]] bool hasFile(const std::string& name) const;
    [[nodiscard]] Result<std::shared_ptr<const Level>> parseLayoutFile(const std::string& name) const;

    std::map<std::string, std::shared_ptr<const ContentFile>> files_; ///< The folders' scripts and layouts, by name.
    std::set<std::filesystem::path> textureFolders_;                  ///< The only ones in which a layout may look.
    std::shared_ptr<const disc::Disc> disc_;
    std::shared_ptr<const disc::DiscSounds> discSounds_;
    std::shared_ptr<disc::DiscCast> discCast_;
    ModArtwork artwork_;
    MovieShelf movies_;
    mutable std::map<std::string, std::shared_ptr<const Level>> levels_;      ///< By their files' or own names.
    std::shared_ptr<BakeMemory> bakeMemory_ = std::make_shared<BakeMemory>(); ///< Shared with its copies.
};

} // namespace stillwell::content
