#include "content/builtin/layout/statement.h"

#include "base/text.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace stillwell::content {
namespace {

constexpr std::size_t maxStatementLength = 2000;

bool joinsNeighbours(char letter) {
    return letter == ',' || letter == '=';
}

/// Splits at white space, except in quotes and beside a comma or an equals sign, as in `size = 2, 2, 1`.
/// The line must not end in white space.
std::vector<std::string> statementTokens(std::string_view line) {
    std::vector<std::string> tokens;
    bool quoted = false;
    char last = ' ';
    while (!line.empty()) {
        const std::string_view rest = quoted ? line : trimmed(line);
        const bool gap = rest.data() != line.data();
        const char letter = rest.front();
        line = rest.substr(1);
        if (tokens.empty() || (gap && !joinsNeighbours(last) && !joinsNeighbours(letter))) {
            tokens.emplace_back();
        }
        if (letter == '"') {
            quoted = !quoted;
        } else {
            tokens.back() += letter;
        }
        last = letter;
    }
    if (quoted) {
        refuse("a quotation mark is not closed; add one after the text, and keep # out of it");
    }
    return tokens;
}

[[noreturn]] void refuseValue(std::string_view key, std::string_view value, const Quantity& kind) {
    refuse("{0}={1} is not {0}={2}; write it like {0}={3}", key, excerpt(value), kind.form, kind.example);
}

void checkLimits(std::string_view key, std::string_view value, const Quantity& kind, double number) {
    if (number < kind.low || number > kind.high) {
        refuse("{}={} is out of range; use numbers from {} to {}", key, excerpt(value), kind.low, kind.high);
    }
}

std::optional<std::int64_t> decimalOrHexadecimal(std::string_view text) {
    if (!equalIgnoringCase(text.substr(0, 2), "0x")) {
        return parseNumber<std::int64_t>(text);
    }
    std::int64_t value = 0;
    const char* end = text.data() + text.size();
    const auto [stop, error] = std::from_chars(text.data() + 2, end, value, 16);
    return error == std::errc{} && stop == end ? std::optional(value) : std::nullopt;
}

} // namespace

std::string excerpt(std::string_view text) {
    constexpr std::size_t longest = 40;
    return text.size() <= longest ? std::string(text) : std::string(text.substr(0, longest)) + "...";
}

Statement::Statement(std::string_view line) {
    if (line.size() > maxStatementLength) {
        refuse("this line is over {} characters long; write one statement a line", maxStatementLength);
    }
    keyword_ = lowerCase(stillwell::takeWord(line));
    for (const std::string& token : statementTokens(line)) {
        add(token);
    }
}

void Statement::add(std::string_view token) {
    const auto equals = token.find('=');
    if (equals == std::string_view::npos) {
        words_.emplace_back(token);
        return;
    }
    std::string key = lowerCase(token.substr(0, equals));
    if (key == "color") {
        key = "colour";
    }
    if (std::ranges::count(arguments_, key, &Argument::key) > 0) {
        refuse("{}= is given twice; keep one", excerpt(key));
    }
    arguments_.push_back({std::move(key), std::string(token.substr(equals + 1))});
}

std::string Statement::word(std::string_view what) {
    if (wordsTaken_ == words_.size()) {
        refuse("{0} needs {1}; write it before any key=value: {0} {1} ...", keyword_, what);
    }
    return words_[wordsTaken_++];
}

bool Statement::takeWord(std::string_view expected) {
    const bool found = wordsTaken_ < words_.size() && equalIgnoringCase(words_[wordsTaken_], expected);
    wordsTaken_ += found ? 1 : 0;
    return found;
}

const std::string* Statement::find(std::string_view key, const Quantity& kind, bool optional) {
    if (std::ranges::count(knownKeys_, key) == 0) {
        knownKeys_.emplace_back(key);
    }
    const auto argument = std::ranges::find(arguments_, key, &Argument::key);
    if (argument != arguments_.end()) {
        return &argument->value;
    }
    if (!optional) {
        refuse("{0} needs {1}={2}, for example {1}={3}", keyword_, key, kind.form, kind.example);
    }
    return nullptr;
}

bool Statement::has(std::string_view key) {
    return find(key, {}, true) != nullptr;
}

template <int Count>
glm::vec<Count, float> Statement::numbers(std::string_view key, const Quantity& kind,
                                          std::optional<glm::vec<Count, float>> fallback) {
    const std::string* value = find(key, kind, fallback.has_value());
    if (value == nullptr) {
        return *fallback;
    }
    const auto fields = splitAt(*value, ',');
    if (fields.size() != Count) {
        refuseValue(key, *value, kind);
    }
    glm::vec<Count, float> result{};
    for (int i = 0; i < Count; ++i) {
        const auto number = parseNumber<double>(fields[i]);
        if (!number) {
            refuseValue(key, *value, kind);
        }
        checkLimits(key, *value, kind, *number);
        result[i] = static_cast<float>(*number);
    }
    return result;
}

float Statement::number(std::string_view key, const Quantity& kind, std::optional<float> fallback) {
    return numbers<1>(key, kind, std::optional<glm::vec<1, float>>(fallback)).x;
}

Vec2 Statement::pair(std::string_view key, const Quantity& kind, std::optional<Vec2> fallback) {
    return numbers<2>(key, kind, fallback);
}

Vec3 Statement::vector(std::string_view key, const Quantity& kind, std::optional<Vec3> fallback) {
    return numbers<3>(key, kind, fallback);
}

int Statement::integer(std::string_view key, const Quantity& kind, std::optional<int> fallback) {
    const std::string* value = find(key, kind, fallback.has_value());
    if (value == nullptr) {
        return *fallback;
    }
    const auto number = decimalOrHexadecimal(*value);
    if (!number) {
        refuse("{0}={1} is not a whole number; write it like {0}={2}", key, excerpt(*value), kind.example);
    }
    checkLimits(key, *value, kind, static_cast<double>(*number));
    return static_cast<int>(*number);
}

std::string Statement::text(std::string_view key, std::optional<std::string_view> fallback) {
    const std::string* value = find(key, {"TEXT", "\"two words\""}, fallback.has_value());
    return value != nullptr ? *value : std::string(*fallback);
}

std::size_t Statement::choice(std::string_view key, std::span<const std::string_view> options,
                              std::optional<std::size_t> fallback) {
    const std::string form = fmt::format("{}", fmt::join(options, "|"));
    const Quantity kind{form, options.front()};
    const std::string* value = find(key, kind, fallback.has_value());
    if (value == nullptr) {
        return *fallback;
    }
    const auto option = std::ranges::find(options, lowerCase(*value));
    if (option == options.end()) {
        refuseValue(key, *value, kind);
    }
    return option - options.begin();
}

bool Statement::yesOrNo(std::string_view key, bool fallback) {
    constexpr std::array<std::string_view, 2> answers{"yes", "no"};
    return choice(key, answers, fallback ? 0 : 1) == 0;
}

void Statement::finish() const {
    if (wordsTaken_ < words_.size()) {
        refuse("{} does not expect the word '{}'; write arguments as key=value, and put text with spaces in \"quotes\"",
               keyword_, excerpt(words_[wordsTaken_]));
    }
    for (const Argument& argument : arguments_) {
        if (knownKeys_.empty()) {
            refuse("{} takes no arguments here; remove {}=", keyword_, excerpt(argument.key));
        }
        if (std::ranges::count(knownKeys_, argument.key) == 0) {
            refuse("{} has no {}=; it takes {}=", keyword_, excerpt(argument.key), fmt::join(knownKeys_, "= "));
        }
    }
}

} // namespace stillwell::content
