#pragma once

#include "contact_sheet/studio.h"

namespace stillwell::tools {

struct SheetOptions {
    std::shared_ptr<const Figure> figure;
    std::shared_ptr<const Figure> opponent;
    int columns = 10;
    int angle = 100;
};

/// A row of moments for each clip. A paired move shows its partner, and a hit a victim at its reach.
Result<Image> clipSheet(Studio& studio, std::span<const Clip* const> clips, const SheetOptions& options);

/// Every built-in figure, from the front and from behind.
Result<Image> castSheet(Studio& studio);

} // namespace stillwell::tools
