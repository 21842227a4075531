#pragma once

#include <span>

// The font files that the graphical front ends carry, so that they need none from their host.
namespace stillwell::devmenu {

/// Inter Medium (SIL Open Font License).
std::span<const unsigned char> textFontFile();
/// JetBrains Mono (SIL Open Font License), for code and logs.
std::span<const unsigned char> codeFontFile();

} // namespace stillwell::devmenu
