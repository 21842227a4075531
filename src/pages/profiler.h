#pragma once

#include "bindings/table/binding_table.h"
#include "devmenu/items.h"
#include "game/probe.h"

#include <chrono>
#include <map>

namespace stillwell::pages {

/// Times a game's zones and Lua callbacks, and notes its binding calls.
class Profiler final : public game::Probe {
public:
    struct FunctionTime {
        std::int64_t calls = 0;
        double total = 0; ///< Milliseconds, with all that it called.
        double worst = 0;
    };
    struct BindingUse {
        std::int64_t calls = 0;
        std::int64_t order = 0; ///< Of its last call, among those of all HUD bindings.
        std::string lastCall;   ///< With its place. Kept only for the HUD's bindings.
    };

    explicit Profiler(const bindings::BindingTable& table);

    void enter(Span kind, std::string_view name) override;
    void leave() override;
    void bindingCalled(int id, const lua::Call& call) override;

    /// Reading the clock costs time too, so it is read only for a while after somebody has looked at a timing.
    void keepTiming();
    void endFrame() { timing = timing && --framesLeft_ > 0; }

    /// Milliseconds, a sample each time that the zone ran. "Scripts" has one a step.
    const devmenu::Channel& zone(std::string_view name) { return channelOf(name); }
    [[nodiscard]] const std::map<std::string, FunctionTime>& functions() const { return functions_; }
    void forgetFunctions() { functions_.clear(); }
    [[nodiscard]] const BindingUse& use(int id) const { return uses_[id]; }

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

    const bindings::BindingTable& table_;
    int framesLeft_ = 0;
    std::vector<OpenSpan> open_;
    double scriptsThisStep_ = 0;
    std::map<std::string, devmenu::Channel, std::less<>> zones_;
    std::map<std::string, FunctionTime> functions_;
    std::vector<BindingUse> uses_;
    std::vector<bool> setsHud_;
    std::int64_t order_ = 0;
};

} // namespace stillwell::pages
