#pragma once

#include "lua/vm/machine.h"

#include <array>
#include <bitset>
#include <memory>
#include <string_view>
#include <vector>

namespace stillwell::lua {

constexpr int maxCaptures = 32;

using CharacterSet = std::bitset<256>;

struct PatternItem {
    enum class Sort : std::uint8_t {
        One,        ///< These five match characters of the set.
        Optional,   ///< `?`
        Most,       ///< `*`, and the rest of a `+`
        Fewest,     ///< `-`
        Possessive, ///< A Most that need never give any back, as what follows cannot start with them.
        Open,
        Close,
        Again,    ///< `%1`
        Balanced, ///< `%b()`
        AtEnd,    ///< `$`
        Accept,
        Mistake ///< As in stock Lua, it is an error only if matching gets this far.
    };

    Sort sort = Sort::Accept;
    std::uint8_t capture = 0;
    std::array<char, 2> brackets{};
    CharacterSet set;

    [[nodiscard]] bool has(char c) const { return set[static_cast<unsigned char>(c)]; }
};

struct Pattern {
    explicit Pattern(std::string_view text);
    Pattern(const Pattern&) = delete;
    Pattern& operator=(const Pattern&) = delete;

    std::vector<PatternItem> items; ///< Ends with an Accept or a Mistake.
    const char* mistake = nullptr;
    int captureCount = 0;
    std::bitset<maxCaptures> unclosed; ///< An error only if they are asked for.
    bool anchored = false;
    bool isPlain = true;                 ///< It has no special character.
    const PatternItem* leader = nullptr; ///< If not null, every match starts with a character of its set.
};

/// The patterns used lately, since scripts use the same few again and again.
class PatternCache {
public:
    /// The result outlives the cache, which a `gsub` callback may empty.
    static std::shared_ptr<const Pattern> compiled(Machine& machine, Value text);

private:
    struct Entry {
        Value text;
        std::shared_ptr<const Pattern> pattern;
    };

    std::array<Entry, 61> entries_;
};

/// Matches one pattern against one text by backtracking, within the machine's budget.
class Matcher {
public:
    Matcher(Machine& machine, const Pattern& pattern, std::string_view subject)
        : machine_(machine), pattern_(pattern), end_(subject.data() + subject.size()) {}

    /// The first match that starts at `from` or later.
    std::optional<std::string_view> find(const char* from);
    /// Of the latest match, from 0.
    [[nodiscard]] std::string_view capture(int index) const {
        if (pattern_.unclosed[index]) [[unlikely]] {
            machine_.raise("bad pattern: a '(' is not closed; for the character, write %(");
        }
        return {captures_[index].first, captures_[index].last};
    }

private:
    struct Capture {
        const char* first;
        const char* last;
    };

    /// These give the end of the match, or null.
    const char* match(const char* at, const PatternItem* item, int depth);
    const char* balanced(const char* at, std::array<char, 2> brackets);
    const char* skip(const char* at, const PatternItem& item);

    Machine& machine_;
    const Pattern& pattern_;
    const char* end_;
    std::array<Capture, maxCaptures> captures_;
};

} // namespace stillwell::lua
