#include "devmenu/item_access.h"

#include "base/fields.h"
#include "base/text.h"

#include <fmt/format.h>

#include <span>

namespace stillwell::devmenu {
namespace {

std::string shownWatch(const Watch& watch) {
    const Value value = watch.get();
    if (const auto* on = std::get_if<bool>(&value)) {
        return *on ? "yes" : "no";
    }
    if (const auto* number = std::get_if<double>(&value)) {
        const int places = watch.places >= 0 ? watch.places : *number == std::floor(*number) && !watch.channel ? 0 : 2;
        return withUnit(fmt::format("{:.{}f}", *number, places), watch.unit);
    }
    return toText(value);
}

Result<Value> admitToggle(const Toggle& toggle, const std::string& text) {
    const std::string word = lowerCase(text);
    const bool on = word == "on" || word == "true" || word == "1";
    if (!on && word != "off" && word != "false" && word != "0") {
        return fail("{} is on or off, not '{}'", toggle.label, text);
    }
    return on;
}

Result<Value> admitNumber(const Number& number, const std::string& text) {
    const auto value = parseNumber<double>(text);
    if (!value) {
        return fail("{} takes a finite number, such as {}, not '{}'", number.label, number.whole ? "2" : "0.5", text);
    }
    if (*value < number.minimum || *value > number.maximum) {
        return fail("{} must be from {} to {}, not {}", number.label, number.minimum, number.maximum, text);
    }
    if (number.whole && *value != std::floor(*value)) {
        return fail("{} must be a whole number, not {}", number.label, text);
    }
    return *value;
}

Result<Value> admitChoice(const Choice& choice, const std::string& text) {
    Completion near;
    for (const std::string& option : choice.options) {
        if (equalIgnoringCase(option, text)) {
            return option;
        }
        near.offer(text, option);
    }
    // Only whole words are finished, so that "1" never means "12".
    std::erase_if(near.candidates, [&](const std::string& option) { return option[text.size()] != ' '; });
    if (near.candidates.size() == 1) {
        return near.candidates.front();
    }
    constexpr std::size_t mostNamed = 12;
    const auto named = std::span(choice.options).first(std::min(choice.options.size(), mostNamed));
    return fail("{} has no option '{}'; it has: {}{}", choice.label, text, fmt::join(named, ", "),
                named.size() < choice.options.size() ? ", ..." : "");
}

} // namespace

const Caption& captionOf(const Item& item) {
    return *std::visit([](const Caption& caption) { return &caption; }, item);
}

Caption& captionOf(Item& item) {
    return std::visit([](Caption& caption) -> Caption& { return caption; }, item);
}

std::string_view kindOf(const Item& item) {
    return std::visit([](const auto& kind) { return kind.kindName; }, item);
}

Value read(const Item& item) {
    return std::visit(Overloaded{
                          [](const Action&) { return Value(); },
                          [](const Submenu&) { return Value(); },
                          [](const Choice& choice) {
                              const std::size_t index = choice.get();
                              return Value(index < choice.options.size() ? choice.options[index] : "");
                          },
                          [](const Text& text) { return Value(text.get ? text.get() : ""); },
                          [](const auto& kind) { return Value(kind.get()); },
                      },
                      item);
}

std::string withUnit(std::string text, std::string_view unit) {
    const bool attached = unit.empty() || unit == "x" || unit == "%" || unit.starts_with("°") || unit.starts_with('/');
    return text.append(attached ? "" : " ").append(unit);
}

std::string shown(const Item& item) {
    if (const auto* number = std::get_if<Number>(&item)) {
        return number->showsName() ? number->valueName : withUnit(fmt::format("{:.12g}", number->get()), number->unit);
    }
    const auto* watch = std::get_if<Watch>(&item);
    return watch != nullptr ? shownWatch(*watch) : toText(read(item));
}

Result<Value> admit(const Item& item, const Value& value) {
    const std::string text = toText(value);
    const std::string word(trimmed(text));
    return std::visit(Overloaded{
                          [&](const Toggle& toggle) { return admitToggle(toggle, word); },
                          [&](const Number& number) { return admitNumber(number, word); },
                          [&](const Choice& choice) { return admitChoice(choice, word); },
                          [&](const Text&) { return Result<Value>(text); },
                          [](const auto& kind) -> Result<Value> {
                              return fail("{} cannot be set: its kind is {}", kind.label, kind.kindName);
                          },
                      },
                      item);
}

Outcome write(const Item& item, const Value& value) {
    return admit(item, value).and_then([&](const Value& admitted) -> Outcome {
        if (const auto* toggle = std::get_if<Toggle>(&item)) {
            return toggle->set(std::get<bool>(admitted));
        }
        if (const auto* number = std::get_if<Number>(&item)) {
            return number->set(std::get<double>(admitted));
        }
        const auto& entered = std::get<std::string>(admitted);
        if (const auto* choice = std::get_if<Choice>(&item)) {
            return choice->set(std::ranges::find(choice->options, entered) - choice->options.begin());
        }
        const auto& text = std::get<Text>(item);
        if (text.history != nullptr) {
            text.history->remember(entered);
        }
        return text.set(entered);
    });
}

void keepInitial(Item& item) {
    const auto* text = std::get_if<Text>(&item);
    const bool holdsSetting = std::holds_alternative<Toggle>(item) || std::holds_alternative<Number>(item) ||
                              std::holds_alternative<Choice>(item) || (text != nullptr && text->get);
    if (Value& initial = captionOf(item).initial; holdsSetting && initial == Value()) {
        initial = read(item);
    }
}

double stepped(const Number& number, int steps, bool fine) {
    const double tenth = number.whole ? std::max(std::floor(number.step / 10), 1.0) : number.step / 10;
    const double by = !fine ? number.step : number.fineStep > 0 ? number.fineStep : tenth;
    const double sum = number.get() + steps * by;
    // Rounded, so that 0.1 + 0.2 reads 0.3.
    const int places = std::max(6 - static_cast<int>(std::floor(std::log10(by))), 0);
    const double rounded = parseNumber<double>(fmt::format("{:.{}f}", sum, places)).value_or(0);
    return std::clamp(rounded + 0.0, number.minimum, number.maximum); // Adding zero turns -0 into 0.
}

} // namespace stillwell::devmenu
