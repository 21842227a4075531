#include "lua/library/pattern.h"

namespace stillwell::lua {

std::optional<std::string_view> Matcher::find(const char* from) {
    for (const char* start = from; start <= end_; ++start) {
        if (const PatternItem* leader = pattern_.leader) {
            const char* const searched = start;
            while (start < end_ && !leader->has(*start)) {
                ++start;
            }
            machine_.heap.meter.charge((start - searched) / 2);
        }
        if (const char* end = match(start, pattern_.items.data(), 0)) {
            return std::string_view(start, end);
        }
        if (pattern_.anchored) {
            break;
        }
    }
    return std::nullopt;
}

inline const char* Matcher::skip(const char* at, const PatternItem& item) {
    const char* const start = at;
    while (at < end_ && item.has(*at)) {
        ++at;
    }
    machine_.heap.meter.charge((at - start) / 2);
    return at;
}

const char* Matcher::balanced(const char* at, std::array<char, 2> brackets) {
    if (at == end_ || *at != brackets[0]) {
        return nullptr;
    }
    for (int open = 1; ++at < end_;) {
        machine_.heap.meter.charge(1);
        if (*at == brackets[1] && --open == 0) {
            return at + 1;
        }
        open += *at == brackets[0] ? 1 : 0;
    }
    return nullptr;
}

// Captures need no undoing: a path that succeeds has passed every Open and Close last.
const char* Matcher::match(const char* at, const PatternItem* item, int depth) {
    using enum PatternItem::Sort;
    constexpr int maxDepth = 1000;
    if (depth > maxDepth) [[unlikely]] {
        machine_.raise("a pattern may have at most 1000 repeated items");
    }
    machine_.charge(1);
    for (; at != nullptr; ++item) {
        machine_.heap.meter.chargeBytes(Meter::perInstruction / 2);
        switch (item->sort) {
        case One: at = at < end_ && item->has(*at) ? at + 1 : nullptr; break;
        case Possessive: at = skip(at, *item); break;
        case Optional:
            if (const char* end = at < end_ && item->has(*at) ? match(at + 1, item + 1, depth + 1) : nullptr) {
                return end;
            }
            break;
        case Most:
            for (const char* rest = skip(at, *item); rest > at; --rest) {
                if (const char* end = match(rest, item + 1, depth + 1)) {
                    return end;
                }
            }
            break;
        case Fewest:
            for (; at < end_ && item->has(*at); ++at) {
                if (const char* end = match(at, item + 1, depth + 1)) {
                    return end;
                }
            }
            break;
        case Open: captures_[item->capture].first = at; break;
        case Close: captures_[item->capture].last = at; break;
        case Again: {
            const std::string_view text = capture(item->capture);
            machine_.heap.meter.chargeBytes(text.size());
            at = std::string_view(at, end_).starts_with(text) ? at + text.size() : nullptr;
            break;
        }
        case Balanced: at = balanced(at, item->brackets); break;
        case AtEnd: return at == end_ ? match(at, item + 1, depth) : nullptr;
        case Accept: return at;
        case Mistake: machine_.raise(fmt::format("bad pattern: {}", pattern_.mistake));
        }
    }
    return nullptr;
}

} // namespace stillwell::lua
