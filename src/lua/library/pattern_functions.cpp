#include "lua/library/libraries.h"
#include "lua/library/pattern.h"
#include "lua/library/text_buffer.h"
#include "lua/number_text.h"

#include <limits>

namespace stillwell::lua {
namespace {

std::optional<std::string_view> findPlain(Machine& machine, std::string_view text, std::string_view wanted) {
    if (wanted.empty()) {
        return text.substr(0, 0);
    }
    while (text.size() >= wanted.size()) {
        const std::size_t candidate = std::min(text.find(wanted.front()), text.size());
        machine.charge(2 + (candidate + wanted.size()) / Meter::perInstruction);
        text.remove_prefix(candidate);
        if (text.starts_with(wanted)) {
            return text.substr(0, wanted.size());
        }
        text.remove_prefix(text.empty() ? 0 : 1);
    }
    return std::nullopt;
}

void pushPositions(Call& call, std::string_view subject, std::optional<std::string_view> found) {
    if (!found) {
        return call.push(Value());
    }
    const auto before = static_cast<double>(found->data() - subject.data());
    call.push(before + 1);
    call.push(before + static_cast<double>(found->size()));
}

void pushCaptures(Call& call, const Pattern& pattern, const Matcher& matcher) {
    for (int i = 0; i < pattern.captureCount; ++i) {
        call.pushString(matcher.capture(i));
    }
}

void luaStrFind(Call& call) {
    Machine& machine = call.machine();
    const std::string_view subject = checkText(call, 0);
    const std::string_view wanted = checkText(call, 1);
    const std::int64_t start = absolutePosition(optionalInteger(call, 2, 1), subject) - 1;
    if (start < 0 || start > std::ssize(subject)) {
        call.raiseBadArgument(2, "out of range");
    }
    const std::shared_ptr<const Pattern> pattern =
        call.count() > 3 ? nullptr : PatternCache::compiled(machine, call[1]);
    if (!pattern || pattern->isPlain) {
        return pushPositions(call, subject, findPlain(machine, subject.substr(start), wanted));
    }
    Matcher matcher(machine, *pattern, subject);
    const std::optional<std::string_view> found = matcher.find(subject.data() + start);
    pushPositions(call, subject, found);
    if (found) {
        pushCaptures(call, *pattern, matcher);
    }
}

void appendExpanded(Call& call, TextBuffer& out, const Pattern& pattern, const Matcher& matcher) {
    const std::string_view replacement = heapOf(call).text(call[2]);
    call.charge(2 + replacement.size() / 2);
    for (std::size_t i = 0; i < replacement.size(); ++i) {
        const bool escaped = replacement[i] == '%' && i + 1 < replacement.size();
        const char c = replacement[escaped ? ++i : i];
        if (!escaped || !isDigit(c)) {
            out.append(c);
        } else if (c > '0' && c - '1' < pattern.captureCount) {
            out.append(matcher.capture(c - '1'));
        } else {
            call.raiseBadArgument(2, fmt::format("the pattern has no capture {}", c));
        }
    }
}

void appendComputed(Call& call, TextBuffer& out, const Pattern& pattern, const Matcher& matcher) {
    Machine& machine = call.machine();
    Value* const function = machine.top;
    machine.push(call[2]);
    pushCaptures(call, pattern, matcher);
    machine.call(function);
    const Value result = machine.top > function ? *function : Value();
    machine.top = function;
    if (result.isString()) {
        out.append(machine.heap.text(result));
    } else if (NumberBuffer buffer; result.isNumber()) {
        out.append(numberToText(result.number(), buffer));
    }
}

void luaGSub(Call& call) {
    const std::string_view subject = checkText(call, 0);
    checkText(call, 1);
    if (!call[2].isFunction() && !call[2].isString() && !call.string(2)) {
        call.raiseBadArgument(2, "string or function expected");
    }
    const std::shared_ptr<const Pattern> pattern = PatternCache::compiled(call.machine(), call[1]);
    const int most = std::min(optionalInteger(call, 3, std::numeric_limits<int>::max()),
                              pattern->anchored ? 1 : std::numeric_limits<int>::max());
    Matcher matcher(call.machine(), *pattern, subject);
    TextBuffer out(heapOf(call));
    const char* const end = subject.data() + subject.size();
    const char* copied = subject.data();
    int count = 0;
    for (const char* from = copied; count < most && from <= end; ++count) {
        const std::optional<std::string_view> found = matcher.find(from);
        if (!found) {
            break;
        }
        out.append({copied, static_cast<std::size_t>(found->data() - copied)});
        (call[2].isString() ? appendExpanded : appendComputed)(call, out, *pattern, matcher);
        copied = found->data() + found->size();
        from = copied + (found->empty() ? 1 : 0);
    }
    if (count == 0) {
        call.push(call[0]);
    } else {
        out.append({copied, end});
        call.pushString(out.text());
    }
    call.push(count);
}

} // namespace

std::span<const Builtin> patternFunctions() {
    static constexpr auto functions = std::to_array<Builtin>({{"strfind", luaStrFind}, {"gsub", luaGSub}});
    return functions;
}

} // namespace stillwell::lua
