#include "net/effect_ledger.h"

#include <gtest/gtest.h>

namespace stillwell::net {
namespace {

TEST(EffectLedger, CountsTheStubsOfAStepOnceHoweverOftenItIsRun) {
    EffectLedger ledger([](const game::Effect& /*effect*/) {});
    game::Effects effects;
    const auto run = [&](std::int64_t from, std::int64_t to) {
        for (std::int64_t step = from; step < to; ++step) {
            effects.countIdleCall(7);
            ledger.take(effects, step, to);
        }
    };
    run(0, 5);
    ledger.rollBackTo(2);
    run(2, 6);
    ledger.returnIdleCalls(effects);
    ledger.returnIdleCalls(effects);
    EXPECT_EQ(effects.idleCalls(), (game::IdleCalls{{7, 6}}));
}

} // namespace
} // namespace stillwell::net
