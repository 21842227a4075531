#pragma once

#include "pages/page_test.h"

namespace stillwell::test {

/// Drives the pages that act on a level, and checks their effects without knowing the level.
/// The game must be in play, with player 1 on the ground and about 3 m of room in front of him.
void expectPagesWorkIn(Pages& play);

/// The lines that Debug draw and the Entity inspector add to the scene.
std::size_t debugLineCount(Pages& play);

} // namespace stillwell::test
