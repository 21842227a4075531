#pragma once

#include "base/draw_list.h"

namespace stillwell::ui {

/// Darkens the world softly behind each group of the list's items that has no backing of its own, so that it can be
/// read over neon and shop fronts.
void shadeBehindItems(DrawList& list);

} // namespace stillwell::ui
