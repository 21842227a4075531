#pragma once

#include "base/geometry.h"

#include <fmt/core.h>

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace stillwell::content {

/// Thrown by whatever finds a mistake in a statement. `parseLayout` adds the place and returns it as an Error.
struct LayoutMistake {
    std::string message;
};

template <typename... Args>
[[noreturn]] void refuse(fmt::format_string<Args...> format, Args&&... args) {
    throw LayoutMistake{fmt::format(format, std::forward<Args>(args)...)};
}

/// A kind of argument: what an error shows of it, and the limits of each of its numbers.
struct Quantity {
    std::string_view form;
    std::string_view example;
    double low = 0;
    double high = 0;
};

constexpr double maxCoordinate = 10'000; ///< Metres. A float still tells millimetres apart there.
constexpr Quantity positions{"X,Y,Z", "0,4,0", -maxCoordinate, maxCoordinate};
constexpr Quantity sizes{"WIDTH,DEPTH,HEIGHT", "2,2,1", 0.001, maxCoordinate};
constexpr Quantity lengths{"METRES", "2", 0.001, maxCoordinate};
constexpr Quantity distances{"METRES", "2", 0, maxCoordinate};
constexpr Quantity angles{"DEGREES", "90", -3600, 3600};
constexpr Quantity colours{"RED,GREEN,BLUE", "1,0.8,0.5", 0, 4};
constexpr Quantity shares{"FRACTION", "0.5", 0, 1};

/// One line of a layout: a keyword, positional words, then `key=value` arguments. Keywords, keys and choices are
/// read in any letter case, and "double quotes" keep spaces.
///
/// A reading function throws LayoutMistake if its argument is bad, or is missing and has no fallback.
class Statement {
public:
    explicit Statement(std::string_view line);

    [[nodiscard]] const std::string& keyword() const { return keyword_; }
    /// The next positional word. `what` names it in an error: "NAME".
    std::string word(std::string_view what);
    /// Takes the next positional word if it is this one.
    bool takeWord(std::string_view expected);

    bool has(std::string_view key);
    float number(std::string_view key, const Quantity& kind, std::optional<float> fallback = {});
    /// Decimal, or hexadecimal after `0x`.
    int integer(std::string_view key, const Quantity& kind, std::optional<int> fallback = {});
    Vec2 pair(std::string_view key, const Quantity& kind, std::optional<Vec2> fallback = {});
    Vec3 vector(std::string_view key, const Quantity& kind, std::optional<Vec3> fallback = {});
    std::string text(std::string_view key, std::optional<std::string_view> fallback = {});
    /// The index of the value among `options`.
    std::size_t choice(std::string_view key, std::span<const std::string_view> options,
                       std::optional<std::size_t> fallback = {});
    bool yesOrNo(std::string_view key, bool fallback);

    /// Refuses any word or argument that nothing has asked for.
    void finish() const;

private:
    struct Argument {
        std::string key;
        std::string value;
    };

    void add(std::string_view token);
    /// Null if the key is missing and may be.
    const std::string* find(std::string_view key, const Quantity& kind, bool optional);
    template <int Count>
    glm::vec<Count, float> numbers(std::string_view key, const Quantity& kind,
                                   std::optional<glm::vec<Count, float>> fallback);

    std::string keyword_;
    std::vector<std::string> words_;
    std::size_t wordsTaken_ = 0;
    std::vector<Argument> arguments_;
    std::vector<std::string> knownKeys_;
};

/// The start of a user's text, so that an error stays one readable line.
std::string excerpt(std::string_view text);

} // namespace stillwell::content
