#pragma once

#include "game/game.h"

namespace stillwell::pages {

/// Finds the call that last set each part of the HUD, by comparing the parts' state before and after calls.
class HudSetters {
public:
    /// As the `screen` command names them. The others are the engine's alone.
    static std::span<const std::string_view> parts();

    HudSetters();

    void beforeCall(const game::Game& game);
    /// Whether the call changed a part. `describe` is asked for its text only then.
    bool afterCall(const game::Game& game, const std::function<std::string()>& describe);
    /// Forgets the call behind a message that has gone, since the next may be the engine's own.
    void afterStep(const game::Game& game);

    /// With its place. Empty if no call has set the part in this level, up to the game's present step.
    [[nodiscard]] std::string_view lastCall(const game::Game& game, std::string_view part) const;

private:
    struct Setter {
        std::uint64_t state = 0; ///< The part's hash, when it was last compared.
        std::string call;
        std::uint32_t levelLoads = 0;
        std::int64_t step = 0;
    };

    std::vector<Setter> setters_; ///< By part.
};

} // namespace stillwell::pages
