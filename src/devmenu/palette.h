#pragma once

#include "base/color.h"

// The colours of both graphical front ends.
namespace stillwell::devmenu::palette {

constexpr Color panel{17, 19, 24, 247};
constexpr Color well{9, 10, 13, 250}; ///< Behind titles, plots and logs.
constexpr Color control{40, 44, 54};
constexpr Color accent{255, 178, 62};
constexpr Color text{232, 234, 239};
constexpr Color dim{146, 153, 168};
constexpr Color reading{134, 206, 250}; ///< A watch's value and its plot.
constexpr Color good{126, 217, 138};
constexpr Color error{255, 118, 108};

} // namespace stillwell::devmenu::palette
