#pragma once

#include "devmenu/items.h"

// What can be done to an item of any kind. Front ends change items through `Menu`, which calls these.
namespace stillwell::devmenu {

const Caption& captionOf(const Item& item);
Caption& captionOf(Item& item);
std::string_view kindOf(const Item& item);

/// A choice reads as its option's text.
Value read(const Item& item);
/// The value as a person reads it, with its units.
std::string shown(const Item& item);
/// "2 m", but "2x" and "2°".
std::string withUnit(std::string text, std::string_view unit);

/// Checks a value against the item's kind and range, and converts text: "on", "0.5", an option or the start of one.
Result<Value> admit(const Item& item, const Value& value);
/// Admits the value and sets it.
Outcome write(const Item& item, const Value& value);

/// Makes the item's present value the one that it resets to, unless it names one or cannot be changed.
void keepInitial(Item& item);

/// The value `steps` presses away, within the range. A fine press is a tenth of a step, or 1 of a whole number.
double stepped(const Number& number, int steps, bool fine);

} // namespace stillwell::devmenu
