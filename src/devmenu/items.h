#pragma once

#include "devmenu/channel.h"
#include "devmenu/completion.h"
#include "devmenu/journal.h"
#include "devmenu/value.h"

#include <limits>

// The eight kinds of item. Each is made in one expression:
//
//     Number("Gravity", &gravity).range(0, 20, 0.1).units("m/s²").describe("Pulls the ball down")
//
// What an item points to must outlive its registration.
namespace stillwell::devmenu {

/// What every item has.
struct Caption {
    std::string label;
    std::string help;
    std::string tag; ///< A word beside the label: a count, a status.
    Value initial;   ///< What a reset gives, if anything.
};

template <typename Kind>
struct Captioned : Caption {
    Kind&& describe(std::string text) && { return with(help, std::move(text)); }
    Kind&& tagged(std::string text) && { return with(tag, std::move(text)); }
    template <typename T>
    Kind&& resetsTo(T value) && {
        return with(initial, toValue(std::move(value)));
    }

private:
    friend Kind;

    explicit Captioned(std::string text) : Caption{.label = std::move(text)} {}

    template <typename Field, typename T>
    Kind&& with(Field& field, T&& value) {
        field = std::forward<T>(value);
        return static_cast<Kind&&>(*this);
    }
};

struct Action : Captioned<Action> {
    static constexpr std::string_view kindName = "action";

    Action(std::string name, Handler<> callback) : Captioned(std::move(name)), run(std::move(callback)) {}
    /// The pad menu gets out of the way when it succeeds.
    Action&& closingMenu() && { return with(closesMenu, true); }

    Handler<> run;
    bool closesMenu = false;
};

struct Toggle : Captioned<Toggle> {
    static constexpr std::string_view kindName = "toggle";

    Toggle(std::string name, std::function<bool()> getter, Handler<bool> setter)
        : Captioned(std::move(name)), get(std::move(getter)), set(std::move(setter)) {}
    Toggle(std::string name, bool* variable)
        : Toggle(std::move(name), [variable] { return *variable; }, [variable](bool on) { *variable = on; }) {}

    std::function<bool()> get;
    Handler<bool> set;
};

/// It is whole if its getter or variable is an integer, and never leaves the range of that type.
struct Number : Captioned<Number> {
    static constexpr std::string_view kindName = "number";

    template <std::invocable Getter, typename Setter, typename T = std::remove_cvref_t<std::invoke_result_t<Getter>>>
    Number(std::string name, Getter getter, Setter setter)
        : Captioned(std::move(name)), get([read = std::move(getter)] { return std::get<double>(toValue<T>(read())); }),
          set([write = std::move(setter)](double value) mutable { return write(static_cast<T>(value)); }),
          whole(std::integral<T>),
          minimum(whole ? std::max(static_cast<double>(std::numeric_limits<T>::lowest()), -largestWhole)
                        : -largestReal),
          maximum(whole ? std::min(static_cast<double>(std::numeric_limits<T>::max()), largestWhole) : largestReal),
          step(whole ? 1 : 0.1) {}
    template <typename T>
    Number(std::string name, T* variable)
        : Number(std::move(name), [variable] { return *variable; }, [variable](T value) { *variable = value; }) {}

    /// A value outside it is refused. `by` is what one press changes.
    Number&& range(double from, double to, double by = 1) && {
        minimum = from;
        maximum = to;
        bounded = true;
        return with(step, by);
    }
    /// In place of a tenth of the step.
    Number&& fineSteps(double by) && { return with(fineStep, by); }
    Number&& units(std::string text) && { return with(unit, std::move(text)); }
    /// Shows a word in place of one value that has a meaning of its own.
    Number&& calling(double value, std::string word) && {
        namedValue = value;
        return with(valueName, std::move(word));
    }
    [[nodiscard]] bool showsName() const { return !valueName.empty() && get() == namedValue; }

    static constexpr double largestWhole = 0x1p53;
    static constexpr double largestReal = std::numeric_limits<float>::max();

    std::function<double()> get;
    Handler<double> set;
    bool whole;
    bool bounded = false;
    double minimum;
    double maximum;
    double step;
    double fineStep = 0;
    std::string unit;
    double namedValue = 0;
    std::string valueName;
};

struct Choice : Captioned<Choice> {
    static constexpr std::string_view kindName = "choice";

    /// The callbacks deal in indices. One that is out of range shows as no choice.
    Choice(std::string name, Lines list, std::function<std::size_t()> getter, Handler<std::size_t> setter)
        : Captioned(std::move(name)), options(std::move(list)), get(std::move(getter)), set(std::move(setter)) {}
    /// For an integer or an enumeration that counts from 0.
    template <typename T>
    Choice(std::string name, Lines list, T* variable)
        : Choice(
              std::move(name), std::move(list), [variable] { return static_cast<std::size_t>(*variable); },
              [variable](std::size_t index) { *variable = static_cast<T>(index); }) {}

    Lines options;
    std::function<std::size_t()> get;
    Handler<std::size_t> set;
};

struct Text : Captioned<Text> {
    static constexpr std::string_view kindName = "text";

    Text(std::string name, std::function<std::string()> getter, Handler<std::string_view> setter)
        : Captioned(std::move(name)), get(std::move(getter)), set(std::move(setter)) {}
    Text(std::string name, std::string* variable)
        : Text(
              std::move(name), [variable] { return *variable; },
              [variable](std::string_view text) { *variable = text; }) {}
    /// A command line: it holds nothing, and is empty again after each entry.
    Text(std::string name, Handler<std::string_view> enter) : Text(std::move(name), nullptr, std::move(enter)) {}

    Text&& remembering(Journal* entries) && { return with(history, entries); }
    Text&& completing(Completer completer) && { return with(complete, std::move(completer)); }

    std::function<std::string()> get; ///< Empty for a command line.
    Handler<std::string_view> set;
    Journal* history = nullptr;
    Completer complete;
};

class Page;
/// Adds a page's items. It is called when the page is first looked at, and again after anything has changed.
using Fill = std::function<void(Page&)>;

struct Submenu : Captioned<Submenu> {
    static constexpr std::string_view kindName = "submenu";

    Submenu(std::string name, Fill filler) : Captioned(std::move(name)), fill(std::move(filler)) {}
    /// For a list that changes by itself: it is filled anew at each step in which somebody looks at it.
    Submenu&& live() && { return with(isLive, true); }
    /// Searches match its label and do not look inside: for a page that is slow to fill, or like many others.
    Submenu&& sealed() && { return with(isSealed, true); }

    Fill fill;
    bool isLive = false;
    bool isSealed = false;
};

struct Watch : Captioned<Watch> {
    static constexpr std::string_view kindName = "watch";

    /// The getter gives a number, a bool, a string or a `Value`.
    template <std::invocable Getter>
    Watch(std::string name, Getter getter)
        : Captioned(std::move(name)), get([getter = std::move(getter)] { return toValue(getter()); }) {}
    /// Shows the channel's newest sample, and plots it.
    Watch(std::string name, const Channel* samples) : Watch(std::move(name), [samples] { return samples->latest(); }) {
        channel = samples;
    }
    /// A line that does not change.
    Watch(std::string name, std::string text) : Watch(std::move(name), [text = std::move(text)] { return text; }) {}

    Watch&& plotting(const Channel* samples) && { return with(channel, samples); }
    Watch&& units(std::string text) && { return with(unit, std::move(text)); }
    /// How many to show of a number. Without this, a whole one has none and any other two.
    Watch&& decimals(int count) && { return with(places, count); }

    std::function<Value()> get;
    const Channel* channel = nullptr;
    std::string unit;
    int places = -1;
};

struct Log : Captioned<Log> {
    static constexpr std::string_view kindName = "log";

    Log(std::string name, std::function<Lines()> getter) : Captioned(std::move(name)), get(std::move(getter)) {}
    Log(std::string name, const Journal* journal)
        : Log(std::move(name), [journal] { return Lines(journal->lines().begin(), journal->lines().end()); }) {}

    std::function<Lines()> get;
};

/// Every front end visits this with a case for each kind, so one that lacks a new kind does not compile.
using Item = std::variant<Action, Toggle, Number, Choice, Text, Submenu, Watch, Log>;

class Page {
public:
    void add(Item item) { items_.push_back(std::move(item)); }
    [[nodiscard]] std::vector<Item>& items() { return items_; }

private:
    std::vector<Item> items_;
};

} // namespace stillwell::devmenu
