#include "devmenu/value.h"

#include "base/fields.h"
#include "base/text.h"

#include <fmt/format.h>

namespace stillwell::devmenu {

double widened(float number) {
    return parseNumber<double>(fmt::format("{}", number)).value_or(number);
}

std::string toText(const Value& value) {
    return std::visit(Overloaded{
                          [](std::monostate) { return std::string(); },
                          [](bool on) { return std::string(on ? "on" : "off"); },
                          [](double number) { return fmt::format("{}", number); },
                          [](const std::string& text) { return text; },
                          [](const Lines& lines) { return fmt::format("{}", fmt::join(lines, "\n")); },
                      },
                      value);
}

} // namespace stillwell::devmenu
