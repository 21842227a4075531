#include "pages/function_times.h"

#include "lua/call.h"

#include <algorithm>

namespace stillwell::pages {

FunctionTimes::Function* FunctionTimes::recordOf(const lua::EnteredFunction& entered) {
    if (const auto found = functions_.find(std::tuple(entered.digest, entered.lineDefined, entered.file));
        found != functions_.end()) {
        return &found->second;
    }
    if (functions_.size() >= mostFunctions) {
        return nullptr;
    }
    const lua::SourcePlace place{std::string(entered.file), entered.lineDefined};
    Function& function = functions_[{entered.digest, place.line, place.file}];
    function = {.name = place.line == 0 ? "main chunk" : "", .place = place.text()};
    return &function;
}

void FunctionTimes::enterFunction(const lua::EnteredFunction& entered) {
    if (open_.empty()) {
        timedCalls_ = 0;
    }
    Function* function = untimedDepth_ == 0 && timedCalls_ < mostTimedCalls ? recordOf(entered) : nullptr;
    if (function == nullptr) {
        ++untimedDepth_;
        return;
    }
    if (function->name.empty()) {
        function->name = entered.name.empty() ? expected_ : entered.name;
    }
    expected_.clear();
    ++timedCalls_;
    ++function->calls;
    ++function->running;
    open_.push_back({function, Clock::now()});
}

void FunctionTimes::leaveFunction() noexcept {
    if (untimedDepth_ > 0) {
        --untimedDepth_;
        return;
    }
    const auto [function, start, inCallees] = open_.back();
    const Clock::duration taken = Clock::now() - start;
    open_.pop_back();
    function->own += taken - inCallees;
    if (--function->running == 0) {
        function->total += taken;
        function->worst = std::max(function->worst, taken);
    }
    if (!open_.empty()) {
        open_.back().inCallees += taken;
    }
}

std::vector<const FunctionTimes::Function*> FunctionTimes::ranking() const {
    std::vector<const Function*> all;
    all.reserve(functions_.size());
    for (const auto& [key, function] : functions_) {
        all.push_back(&function);
    }
    std::ranges::stable_sort(all, {}, &Function::own);
    return all;
}

} // namespace stillwell::pages
