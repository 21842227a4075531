#pragma once

#include "devmenu/value.h"

// A path is labels joined by `/`. A backslash escapes `/`, `=` and itself.
namespace stillwell::devmenu {

/// The labels, without their escapes and the space around them. Empty ones are left out.
Lines splitPath(std::string_view path);
/// The path of `label` on the page at `parent`. The root's path is empty.
std::string joinPath(std::string_view parent, std::string_view label);
/// Where `separator` first stands without an escape, or npos.
std::size_t findUnescaped(std::string_view text, char separator);
/// Where the last label begins.
std::size_t lastLabelStart(std::string_view path);

} // namespace stillwell::devmenu
