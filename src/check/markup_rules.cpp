#include "base/color.h"
#include "base/spelling.h"
#include "base/text.h"
#include "check/rules.h"
#include "ui/hud/objective_messages.h"
#include "ui/text/markup.h"

#include <algorithm>
#include <array>

namespace stillwell::check {
namespace {

/// How much is known of a string literal's fate.
enum class Use : std::uint8_t { Unknown, Pattern, PartOfText, WholeText };

using Uses = std::unordered_map<const Node*, Use>;

void markShown(Uses& uses, const Review& review, const Node& expression, Use use) {
    if (expression.kind == Syntax::String) {
        uses[&expression] = use;
    } else if (expression.kind == Syntax::Concat ||
               (expression.kind == Syntax::Call && review.outline.globalName(*expression.first) == "format")) {
        for (const Node& part : expression) {
            markShown(uses, review, part, Use::PartOfText);
        }
    }
}

Uses usesOfStrings(const Review& review) {
    constexpr std::array<std::string_view, 8> shownParameters{"text",    "label", "reason",      "prompt",
                                                              "prompt2", "title", "description", "winner"};
    Uses uses;
    for (const Node* call : review.outline.calls) {
        const Node* argument = call->first->next;
        if (const KnownBinding* binding = review.bindingCalledBy(*call)) {
            const auto& parameters = binding->signature->forms[0].parameters;
            for (std::size_t i = 0; i < parameters.size() && argument != nullptr; ++i, argument = argument->next) {
                if (std::ranges::count(shownParameters, parameters[i].name) > 0) {
                    markShown(uses, review, *argument, Use::WholeText);
                }
            }
        } else if (const auto name = review.outline.globalName(*call->first);
                   (name == "gsub" || name == "strfind") && argument != nullptr) {
            uses[argument->next] = Use::Pattern;
        }
    }
    return uses;
}

/// What a known tag wants in place of its argument, if that is wrong.
std::optional<std::string_view> wantedArgument(const ui::MarkupToken& token) {
    if (token.closes || token.argument.find_first_of("%$") != std::string_view::npos) {
        return std::nullopt;
    }
    switch (token.tag) {
    case ui::Tag::Color:
        return parseHexColor(token.argument) ? std::nullopt : std::optional("a colour as RRGGBB or RRGGBBAA");
    case ui::Tag::Sound: return token.argument.empty() ? std::optional("the name of a sound") : std::nullopt;
    case ui::Tag::Size:
    case ui::Tag::Pulse:
    case ui::Tag::WrapWidth:
    case ui::Tag::DisplayTime:
    case ui::Tag::Freeze: return token.number(-1) < 0 ? std::optional("a number, 0 or more") : std::nullopt;
    default: return std::nullopt;
    }
}

/// `text` follows a '<' that opens no known tag, and is shown as it is.
std::optional<std::string> strayBracketFault(std::string_view text, Use use) {
    static const std::vector<std::string_view> tags = ui::markupTagNames();
    constexpr std::string_view capitals = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    constexpr std::string_view nameLetters = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_";
    const std::string_view inside = text.substr(0, text.find_first_of("<>"));
    const bool closed = text.substr(inside.size()).starts_with('>');
    const std::string_view named = inside.substr(inside.starts_with('/') ? 1 : 0);
    const std::string_view name = named.substr(0, named.find_first_not_of(nameLetters));
    const bool inCapitals = name.find_first_of(capitals) == 0 && name.find_first_of("aeiou") == std::string_view::npos;
    const auto nearest = name.empty() ? std::nullopt : nearestName(name, tags);
    if (!closed) {
        const bool cut = use == Use::WholeText && name.size() > 1 && nearest == name;
        return cut ? std::optional(fmt::format("<{} has no closing '>'", name)) : std::nullopt;
    }
    if (inside.find('%') != std::string_view::npos) {
        return std::nullopt;
    }
    if (nearest && equalIgnoringCase(*nearest, name) && inCapitals) {
        return fmt::format("<{}> is no tag; write <{}>, with a space before any argument", inside, *nearest);
    }
    // Elsewhere it may be a placeholder, which the script replaces.
    const bool sure = use == Use::Unknown ? nearest && inCapitals && name.size() > 3 : inCapitals || nearest;
    return sure ? std::optional(fmt::format("<{}> is no tag{}", inside, suggestion(nearest))) : std::nullopt;
}

void checkText(Review& review, const Node& literal, Use use) {
    // Any text may turn out to be an objective, which can begin with a tag of its own.
    const bool choosesIcon = !literal.symbol->text.starts_with("<AUTOINDENT");
    std::string_view rest = choosesIcon ? ui::objectiveWords(literal.symbol->text) : literal.symbol->text;
    while (rest.find('<') != std::string_view::npos) {
        rest.remove_prefix(rest.find('<'));
        const std::string_view from = rest;
        const ui::MarkupToken token = ui::takeToken(rest);
        const std::string_view tag = from.substr(0, from.size() - rest.size());
        if (!token.fromTag) {
            if (const auto fault = strayBracketFault(rest, use)) {
                review.report(literal, "bad markup: {}", *fault);
            }
        } else if (const auto wanted = wantedArgument(token); wanted && (use != Use::Unknown || tag[1] <= 'Z')) {
            review.report(literal, "bad markup: {} needs {}", tag, *wanted);
        }
    }
}

} // namespace

void checkMarkup(Review& review) {
    Uses uses = usesOfStrings(review);
    for (const Node* literal : review.outline.taggedStrings) {
        if (const Use use = uses[literal]; use != Use::Pattern) {
            checkText(review, *literal, use);
        }
    }
}

} // namespace stillwell::check
