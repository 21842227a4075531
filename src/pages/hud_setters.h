#pragma once

#include "bindings/table/binding_table.h"

namespace stillwell::pages {

/// Finds the call that last set each part of the HUD, by comparing the parts' state before and after calls.
class HudSetters {
public:
    /// As the `screen` command names them. The others are the engine's alone.
    static std::span<const std::string_view> parts();

    explicit HudSetters(const bindings::BindingTable& table);

    /// False if this call of the binding is not worth comparing.
    bool beforeCall(int id, const game::Game& game, const lua::Call& call);
    /// `describe` is asked for the call's text only if it changed a part.
    void afterCall(int id, const game::Game& game, const std::function<std::string()>& describe);
    /// Forgets the call behind a message that has gone, since the next may be the engine's own.
    void afterStep(const game::Game& game);
    /// After a rewind or a seek, whose calls are not seen.
    void noteJump(const game::Game& game);

    /// With its place. Empty if no call has set the part in this level.
    [[nodiscard]] std::string_view lastCall(const game::Game& game, std::string_view part) const;

private:
    using PartSet = std::uint32_t; ///< A bit for each.

    /// What is known of a binding.
    struct Suspect {
        bool ofTheHud = false; ///< By its category.
        PartSet changed = 0;   ///< By any call so far.
        PartSet compared = 0;  ///< For its latest call.
        std::int64_t calls = 0;
        std::int64_t callsInARow = 0; ///< Since a step went by without one.
        std::int64_t callsThisStep = 0;
        std::int64_t lastStep = 0;
        std::uint64_t key = 0;                   ///< Of its latest call.
        std::array<std::uint64_t, 4> idleKeys{}; ///< Of its last calls. One that has the same key would change nothing.

        PartSet partsToCompare(std::int64_t step);
    };

    struct Setter {
        std::uint64_t state = 0; ///< The part's hash, when it was last compared.
        std::string call;
        std::uint32_t levelLoads = 0;
        std::int64_t step = 0;
    };

    std::uint64_t changes_ = 0;
    std::int64_t lastStep_ = 0;
    std::vector<Setter> setters_;   ///< By part.
    std::vector<Suspect> suspects_; ///< By binding.
};

} // namespace stillwell::pages
