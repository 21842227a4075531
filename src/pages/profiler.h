#pragma once

#include "bindings/table/binding_table.h"
#include "devmenu/items.h"
#include "game/probe.h"
#include "pages/function_times.h"
#include "pages/hud_setters.h"

#include <chrono>
#include <map>

namespace stillwell::pages {

/// Times a game's zones and Lua functions, and notes its binding calls.
class Profiler final : public game::Probe {
public:
    explicit Profiler(const bindings::BindingTable& table);

    void enter(Span kind, std::string_view name) override;
    void leave() override;
    bool bindingCalled(int id, const game::Game& game, const lua::Call& call) override;
    void bindingReturned(int id, const game::Game& game, const lua::Call& call) override;

    /// Reading the clock costs time too, so it is read only for a while after somebody has looked at a timing.
    void keepTiming();
    /// Likewise, and apart, because it slows the scripts that a zone would time.
    void keepTimingFunctions();
    void endFrame();

    /// Milliseconds, a sample each time that the zone ran. "Scripts" has one a step.
    const devmenu::Channel& zone(std::string_view name) { return channelOf(name); }
    [[nodiscard]] std::int64_t callsOf(int id) const { return calls_[id]; }

    FunctionTimes functions;
    HudSetters hudSetters;
    bool tracing = false;
    std::string traceFilter; ///< A call is traced if its line holds this, in any letter case.
    devmenu::Journal trace;

private:
    using Clock = std::chrono::steady_clock;
    struct OpenSpan {
        Span kind;
        std::string name;
        Clock::time_point start;
    };

    devmenu::Channel& channelOf(std::string_view name);
    [[nodiscard]] std::string lineFor(int id, const lua::Call& call) const;

    const bindings::BindingTable& table_;
    int framesLeft_ = 0;
    int functionFramesLeft_ = 0;
    std::vector<OpenSpan> open_;
    double scriptsThisStep_ = 0;
    std::map<std::string, devmenu::Channel, std::less<>> zones_;
    std::vector<std::int64_t> calls_; ///< By binding.
};

} // namespace stillwell::pages
