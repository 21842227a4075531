#include "lua/library/pattern.h"

#include "lua/number_text.h"

namespace stillwell::lua {
namespace {

using Sort = PatternItem::Sort;

/// Nothing if the letter names no class.
std::optional<bool> isInClass(char letter, char c) {
    const bool visible = c > ' ' && c <= '~';
    switch (letter) {
    case 'a': return isLetter(c);
    case 'c': return static_cast<unsigned char>(c) < ' ' || c == '\x7f';
    case 'd': return isDigit(c);
    case 'l': return isLower(c);
    case 'p': return visible && !isLetter(c) && !isDigit(c);
    case 's': return isSpace(c);
    case 'u': return isUpper(c);
    case 'w': return isLetter(c) || isDigit(c);
    case 'x': return isDigit(c) || (toLower(c) >= 'a' && toLower(c) <= 'f');
    case 'z': return c == '\0';
    default: return std::nullopt;
    }
}

CharacterSet setOf(char c) {
    return CharacterSet().set(static_cast<unsigned char>(c));
}

/// What `%` and this character stand for.
const CharacterSet& escapedSet(char escaped) {
    static const auto sets = [] {
        std::array<CharacterSet, 256> made;
        for (int i = 0; i < 256; ++i) {
            const auto letter = static_cast<char>(i);
            if (!isInClass(toLower(letter), 0).has_value()) {
                made[i] = setOf(letter);
                continue;
            }
            for (int c = 0; c < 256; ++c) {
                made[i][c] = *isInClass(toLower(letter), static_cast<char>(c)) == isLower(letter);
            }
        }
        return made;
    }();
    return sets[static_cast<unsigned char>(escaped)];
}

class PatternCompiler {
public:
    PatternCompiler(Pattern& pattern, std::string_view text) : pattern_(pattern), rest_(text) {}

    void run() {
        pattern_.anchored = accept('^');
        while (!rest_.empty() && pattern_.mistake == nullptr) {
            item();
        }
        for (const char capture : open_) {
            pattern_.unclosed.set(capture);
        }
        pattern_.items.push_back({.sort = pattern_.mistake == nullptr ? Sort::Accept : Sort::Mistake});
    }

private:
    char take() {
        const char c = rest_.front();
        rest_.remove_prefix(1);
        return c;
    }

    bool accept(char c) { return rest_.starts_with(c) && take() == c; }

    void refuse(const char* mistake) {
        if (pattern_.mistake == nullptr) {
            pattern_.mistake = mistake;
        }
    }

    void add(const PatternItem& made) {
        if (pattern_.mistake == nullptr) {
            pattern_.items.push_back(made);
        }
    }

    void item() {
        if (accept('(')) {
            open();
        } else if (accept(')')) {
            close();
        } else if (rest_ == "$") {
            take();
            add({.sort = Sort::AtEnd});
        } else if (rest_.starts_with("%b")) {
            balanced();
        } else if (rest_.size() > 1 && rest_[0] == '%' && isDigit(rest_[1])) {
            again();
        } else {
            repeated(singleCharacter());
        }
    }

    void open() {
        if (pattern_.captureCount == maxCaptures) {
            return refuse("it has more than 32 captures");
        }
        open_.push_back(static_cast<char>(pattern_.captureCount));
        add({.sort = Sort::Open, .capture = static_cast<std::uint8_t>(pattern_.captureCount++)});
    }

    void close() {
        if (open_.empty()) {
            return refuse("a ')' closes nothing; for the character, write %)");
        }
        add({.sort = Sort::Close, .capture = static_cast<std::uint8_t>(open_.back())});
        open_.pop_back();
    }

    void balanced() {
        if (rest_.size() < 4) {
            return refuse("%b needs two characters after it");
        }
        add({.sort = Sort::Balanced, .brackets = {rest_[2], rest_[3]}});
        rest_.remove_prefix(4);
    }

    void again() {
        take();
        const int capture = take() - '1';
        if (capture < 0 || capture >= pattern_.captureCount ||
            open_.find(static_cast<char>(capture)) != std::string::npos) {
            return refuse("it refers to a capture that is not finished yet");
        }
        add({.sort = Sort::Again, .capture = static_cast<std::uint8_t>(capture)});
    }

    void repeated(const CharacterSet& set) {
        Sort sort = Sort::One;
        if (accept('+')) {
            add({.sort = Sort::One, .set = set});
            sort = Sort::Most;
        } else if (accept('*')) {
            sort = Sort::Most;
        } else if (accept('-')) {
            sort = Sort::Fewest;
        } else if (accept('?')) {
            sort = Sort::Optional;
        }
        add({.sort = sort, .set = set});
    }

    CharacterSet singleCharacter() {
        if (accept('.')) {
            return ~CharacterSet();
        }
        if (accept('[')) {
            return accept('^') ? ~bracketedSet() : bracketedSet();
        }
        return accept('%') ? escape() : setOf(take());
    }

    CharacterSet escape() {
        if (rest_.empty()) {
            refuse("it ends with '%'; for the character, write %%");
            return {};
        }
        return escapedSet(take());
    }

    CharacterSet bracketedSet() {
        CharacterSet set;
        for (bool first = true; !rest_.empty(); first = false) {
            if (!first && accept(']')) {
                return set;
            }
            if (accept('%')) {
                set |= escape();
            } else if (rest_.size() > 2 && rest_[1] == '-' && rest_[2] != ']') {
                for (int c = static_cast<unsigned char>(rest_[0]); c <= static_cast<unsigned char>(rest_[2]); ++c) {
                    set.set(c);
                }
                rest_.remove_prefix(3);
            } else {
                set |= setOf(take());
            }
        }
        refuse("a '[' is not closed; for the character, write %[");
        return set;
    }

    Pattern& pattern_;
    std::string_view rest_;
    std::string open_; ///< The numbers of the captures that are not closed.
};

const PatternItem& skipCaptureMarks(const PatternItem* item) {
    while (item->sort == Sort::Open || item->sort == Sort::Close) {
        ++item;
    }
    return *item;
}

} // namespace

Pattern::Pattern(std::string_view text) : isPlain(text.find_first_of("^$*+?.([%-") == std::string_view::npos) {
    items.reserve(std::min<std::size_t>(text.size(), 16) + 1);
    PatternCompiler(*this, text).run();
    for (PatternItem& item : items) {
        if (item.sort == Sort::Most) {
            const PatternItem& next = skipCaptureMarks(&item + 1);
            const bool disjoint = next.sort == Sort::One && (next.set & item.set).none();
            item.sort =
                disjoint || next.sort == Sort::Accept || next.sort == Sort::AtEnd ? Sort::Possessive : Sort::Most;
        }
    }
    if (const PatternItem& first = skipCaptureMarks(items.data()); first.sort == Sort::One && !anchored) {
        leader = &first;
    }
}

std::shared_ptr<const Pattern> PatternCache::compiled(Machine& machine, Value text) {
    constexpr std::size_t longestPattern = 1 << 16;
    const std::string_view source = machine.heap.text(text);
    if (source.size() > longestPattern) {
        machine.raise("a pattern may have at most 64 KB; to search for plain text, give strfind a fourth argument");
    }
    // The cost must not depend on what is cached, which a copy of the State lacks.
    machine.charge(20 + 4 * source.size());
    if (!machine.patterns) {
        machine.patterns = std::make_shared<PatternCache>();
    }
    Entry& entry = machine.patterns->entries_[text.index() % machine.patterns->entries_.size()];
    if (!entry.text.isSame(text)) {
        entry = {.text = text, .pattern = std::make_shared<Pattern>(source)};
    }
    return entry.pattern;
}

} // namespace stillwell::lua
