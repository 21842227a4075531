#include "pages/profiler.h"

#include "base/text.h"

namespace stillwell::pages {

Profiler::Profiler(const bindings::BindingTable& table)
    : hudSetters(table), table_(table), calls_(table.bindings().size()) {}

void Profiler::keepTiming() {
    timing = true;
    framesLeft_ = devmenu::Channel::capacity;
}

void Profiler::keepTimingFunctions() {
    keepTiming(); // Spans bring the names of callbacks.
    callObserver = &functions;
    functionFramesLeft_ = framesLeft_;
}

void Profiler::endFrame() {
    timing = timing && --framesLeft_ > 0;
    if (callObserver != nullptr && --functionFramesLeft_ == 0) {
        callObserver = nullptr;
    }
}

void Profiler::enter(Span kind, std::string_view name) {
    if (kind == Span::Script) {
        functions.expect(name);
    }
    open_.push_back({kind, std::string(name), Clock::now()});
}

void Profiler::leave() {
    const double milliseconds = std::chrono::duration<double, std::milli>(Clock::now() - open_.back().start).count();
    const OpenSpan span = std::move(open_.back());
    open_.pop_back();
    functions.expect({});
    if (span.kind == Span::Zone) {
        channelOf(span.name).push(static_cast<float>(milliseconds));
        if (span.name == "Step") {
            channelOf("Scripts").push(static_cast<float>(std::exchange(scriptsThisStep_, 0)));
        }
    } else if (std::ranges::count(open_, Span::Script, &OpenSpan::kind) == 0) {
        scriptsThisStep_ += milliseconds;
    }
}

std::string Profiler::lineFor(int id, const lua::Call& call) const {
    return fmt::format("{}: {}", call.caller().text(),
                       game::callSource(call.state(), table_.bindings()[id].signature.name, call.arguments()));
}

bool Profiler::bindingCalled(int id, const game::Game& game, const lua::Call& call) {
    ++calls_[id];
    if (tracing) {
        if (const std::string line = lineFor(id, call);
            lowerCase(line).find(lowerCase(traceFilter)) != std::string::npos) {
            trace.print(line);
        }
    }
    return hudSetters.beforeCall(id, game, call);
}

void Profiler::bindingReturned(int id, const game::Game& game, const lua::Call& call) {
    // Two words at most, so that the std::function needs no allocation.
    const std::pair called(id, &call);
    hudSetters.afterCall(id, game, [this, &called] { return lineFor(called.first, *called.second); });
}

devmenu::Channel& Profiler::channelOf(std::string_view name) {
    const auto found = zones_.find(name);
    return found != zones_.end() ? found->second : zones_[std::string(name)];
}

} // namespace stillwell::pages
