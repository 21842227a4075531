#include "pages/profiler.h"

#include "base/text.h"

namespace stillwell::pages {

Profiler::Profiler(const bindings::BindingTable& table) : table_(table), uses_(table.bindings().size()) {
    for (const bindings::Binding& binding : table.bindings()) {
        setsHud_.push_back(binding.signature.category == "hud" || binding.signature.name == "ScreenQueueEffect" ||
                           binding.signature.name.find("StopWatch") != std::string_view::npos);
    }
}

void Profiler::keepTiming() {
    timing = true;
    framesLeft_ = devmenu::Channel::capacity;
}

void Profiler::enter(Span kind, std::string_view name) {
    open_.push_back({kind, std::string(name), Clock::now()});
}

void Profiler::leave() {
    constexpr std::size_t mostFunctions = 2000;
    const double milliseconds = std::chrono::duration<double, std::milli>(Clock::now() - open_.back().start).count();
    const OpenSpan span = std::move(open_.back());
    open_.pop_back();
    if (span.kind == Span::Zone) {
        channelOf(span.name).push(static_cast<float>(milliseconds));
        if (span.name == "Step") {
            channelOf("Scripts").push(static_cast<float>(std::exchange(scriptsThisStep_, 0)));
        }
        return;
    }
    if (std::ranges::count(open_, Span::Script, &OpenSpan::kind) == 0) {
        scriptsThisStep_ += milliseconds;
    }
    if (functions_.size() < mostFunctions || functions_.contains(span.name)) {
        FunctionTime& time = functions_[span.name];
        time = {time.calls + 1, time.total + milliseconds, std::max(time.worst, milliseconds)};
    }
}

void Profiler::bindingCalled(int id, const lua::Call& call) {
    BindingUse& use = uses_[id];
    ++use.calls;
    if (!tracing && !setsHud_[id]) {
        return;
    }
    std::string line =
        fmt::format("{}: {}", call.caller().text(),
                    game::callSource(call.state(), table_.bindings()[id].signature.name, call.arguments()));
    if (tracing && lowerCase(line).find(lowerCase(traceFilter)) != std::string::npos) {
        trace.print(line);
    }
    if (setsHud_[id]) {
        use.order = ++order_;
        use.lastCall = std::move(line);
    }
}

devmenu::Channel& Profiler::channelOf(std::string_view name) {
    const auto found = zones_.find(name);
    return found != zones_.end() ? found->second : zones_[std::string(name)];
}

} // namespace stillwell::pages
