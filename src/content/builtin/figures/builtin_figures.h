#pragma once

#include "assets/figure.h"

#include <memory>
#include <string_view>
#include <vector>

namespace stillwell::content {

std::vector<std::string_view> builtinFigureNames();

/// A member of the built-in cast, modelled on first use and then shared. Null for any other name.
std::shared_ptr<const Figure> builtinFigure(std::string_view name);

} // namespace stillwell::content
