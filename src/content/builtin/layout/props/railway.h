#pragma once

#include "content/builtin/layout/sketch.h"

namespace stillwell::content {

/// An elevated track that runs along the sketch's x axis. Its rails are `height` metres up, on pairs of columns
/// `span` metres apart with a span over the middle. The columns' feet collide.
void drawTrack(const Sketch& sketch, float length, float height, float span, Vec3 color);

constexpr float subwayCarLength = 15;

/// A lit subway car along the x axis, with its wheels on the sketch's origin.
void drawSubwayCar(const Sketch& sketch);

/// A fairground wheel in lights, which faces +y.
void drawFairgroundWheel(const Sketch& sketch, float radius);

} // namespace stillwell::content
