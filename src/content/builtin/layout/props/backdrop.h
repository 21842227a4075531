#pragma once

#include "content/builtin/layout/blueprint.h"

namespace stillwell::content {

/// The sky and the skyline round the eye, from back to front. Their pictures are added to the blueprint.
std::vector<DrawnFace> backdropFaces(Blueprint& blueprint);

} // namespace stillwell::content
