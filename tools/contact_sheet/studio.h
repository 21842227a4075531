#pragma once

#include "output/render/renderer.h"

namespace stillwell::tools {

/// A long lens, so that figures anywhere in a picture are seen from the same side.
struct Shot {
    render::PixelSize size{};
    Vec3 target{};
    float height = 2.4F; ///< Metres that the picture covers at the target.
    int angle = 0;       ///< Degrees round the target: 0 is from behind, 90 from the right and 180 from the front.
};

/// Photographs figures on a plain floor with the game's own renderer.
class Studio {
public:
    Studio(render::Surface& surface, std::shared_ptr<const AnimationSet> animations);

    [[nodiscard]] const AnimationSet& animations() const { return *scene_.animations; }
    Result<Image> photograph(const Shot& shot, std::vector<viewer::SceneFigure> figures);

private:
    render::Renderer renderer_;
    viewer::Scene scene_;
};

void paste(Image& sheet, const Image& picture, int left, int top);
void label(Image& sheet, std::string text, int left, int top);

} // namespace stillwell::tools
