#include "net/effect_ledger.h"

#include "base/hasher.h"

namespace stillwell::net {
namespace {

/// A corrected step may make the same sound this many steps later. One that is this old is not worth hearing.
constexpr std::int64_t leeway = 10;

/// The same for two effects of which a player would take the second for a repeat.
std::uint64_t likenessOf(const game::Effect& effect) {
    const auto words = [](const auto& what) -> std::string_view {
        if constexpr (requires { what.name; }) {
            return what.name;
        } else if constexpr (requires { what.text; }) {
            return what.text;
        }
        return {};
    };
    return hashOf(std::pair(effect.index(), std::visit(words, effect)));
}

} // namespace

void EffectLedger::take(game::Effects& effects, std::int64_t step, std::int64_t present) {
    for (const game::Effect& effect : effects.list()) {
        if (const auto* save = std::get_if<game::SaveProfile>(&effect)) {
            saves_.emplace_back(step, *save);
            continue;
        }
        const bool fleeting =
            std::holds_alternative<game::PlaySound>(effect) || std::holds_alternative<game::Vibrate>(effect);
        performed_.push_back({step, likenessOf(effect)});
        if (const auto again = expectedAgain_.find(performed_.back().likeness); again != expectedAgain_.end()) {
            expectedAgain_.erase(again);
        } else if (!fleeting || step + leeway >= present) {
            perform_(effect);
        }
    }
    if (step >= firstUnrun_) {
        idleCalls_.countIdleCalls(effects.idleCalls());
        // An edit is made at the present, before its step is run.
        firstUnrun_ = std::min(step + 1, present);
    }
    effects.clear();
}

void EffectLedger::returnIdleCalls(game::Effects& effects) {
    effects.countIdleCalls(idleCalls_.idleCalls());
    idleCalls_.clear();
}

void EffectLedger::rollBackTo(std::int64_t step) {
    for (; !performed_.empty() && performed_.back().step >= step; performed_.pop_back()) {
        expectedAgain_.emplace(performed_.back().likeness, performed_.back().step);
    }
    std::erase_if(saves_, [step](const auto& save) { return save.first >= step; });
}

void EffectLedger::settleBefore(std::int64_t step) {
    while (!performed_.empty() && performed_.front().step < step) {
        performed_.pop_front();
    }
    std::erase_if(expectedAgain_, [step](const auto& expected) { return expected.second + leeway < step; });
    saveBefore(step);
}

void EffectLedger::saveBefore(std::int64_t step) {
    for (; !saves_.empty() && saves_.front().first < step; saves_.pop_front()) {
        perform_(saves_.front().second);
    }
}

} // namespace stillwell::net
