#pragma once

#include "assets/character_type.h"
#include "assets/figure.h"
#include "content/disc/disc.h"

#include <map>

namespace stillwell::content::disc {

/// The disc's people, their clips and the props that move. Each is read when it is first asked for, and kept.
class DiscCast {
public:
    /// `ours` are the clips to which the simulation's rules are timed.
    DiscCast(std::shared_ptr<const Disc> disc, std::shared_ptr<const AnimationSet> ours)
        : disc_(std::move(disc)), ours_(std::move(ours)) {}

    /// A type without a number for each model that the disc's configuration names, in order of name.
    const std::vector<CharacterType>& types();
    /// What the simulation plays: ours, and the disc's generic clip for each id that we lack.
    std::shared_ptr<const AnimationSet> animations();
    /// Those of a model's own data, or with "generic" the shared ones. Null if there is no such model.
    std::shared_ptr<const AnimationSet> ownAnimations(std::string_view model);
    /// Null if there is no such model, or it is damaged.
    std::shared_ptr<const Figure> figure(std::string_view model);
    /// Likewise, by the name of an object type.
    std::shared_ptr<const Figure> prop(std::string_view type);

private:
    std::shared_ptr<const AnimationSet> clipsOf(std::uint32_t data);
    std::shared_ptr<const AnimationSet> standInsOf(std::uint32_t data);

    std::shared_ptr<const Disc> disc_;
    std::shared_ptr<const AnimationSet> ours_;
    std::optional<std::vector<CharacterType>> types_;
    std::shared_ptr<const AnimationSet> animations_;
    std::map<std::uint32_t, std::shared_ptr<const AnimationSet>> clips_;    ///< By their data.
    std::map<std::uint32_t, std::shared_ptr<const AnimationSet>> standIns_; ///< Likewise.
    std::map<std::string, std::shared_ptr<const Figure>, std::less<>> figures_;
    std::map<std::string, std::shared_ptr<const Figure>, std::less<>> props_;
};

} // namespace stillwell::content::disc
