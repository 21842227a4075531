#pragma once

#include "content/builtin/layout/draft.h"
#include "content/builtin/layout/sketch.h"

namespace stillwell::content {

/// Reads `at=`, `yaw=`, `repeat=` and `step=`: a frame for each copy of a shape or prop.
std::vector<Sketch> readSites(Statement& statement, Draft& draft);

/// Reads `texture=`, `uv=` and `tint=` over what the statement is painted with by default.
Paint readPaint(Statement& statement, Draft& draft, Paint paint);

/// Reads `solid=`, `flags=`, `material=` and `area=`.
std::optional<Collider> readCollider(Statement& statement, Collider collider = {});

} // namespace stillwell::content
