#pragma once

#include "base/draw_list.h"
#include "output/render/surface.h"
#include "viewer/scene.h"

namespace stillwell::render {

enum class Quality : std::uint8_t {
    Automatic, ///< Fast on a software renderer, and Fine on any other.
    Fast,      ///< One sample a pixel, little filtering, and less detail in a crowd.
    Fine,      ///< Four samples a pixel, smooth textures, and many detailed figures.
};

/// Draws frames into a buffer of its own, which can be shown, read, or both:
///
///     renderer.beginFrame(surface.pixelSize());
///     renderer.drawScene(scene);
///     renderer.drawList(hud);
///     renderer.present();
///
/// That buffer is bound between the calls, so other OpenGL code, such as an overlay's, can draw into the frame too.
/// A frame's pixels depend on nothing but what was drawn in it.
class Renderer {
public:
    explicit Renderer(Surface& surface, Quality quality = Quality::Automatic);
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;
    ~Renderer();

    /// Starts a black frame. After a failure, draw nothing until one succeeds.
    Result<> beginFrame(PixelSize size);
    /// Covers the frame with the scene's views. The first frame of a level also makes its scenery.
    void drawScene(const viewer::Scene& scene);
    /// Multiplies what is drawn so far by `factor`, from 0 to 2.
    void expose(float factor);
    /// The frame shows `visibleArea` of the list's logical plane.
    void drawList(const DrawList& list);

    [[nodiscard]] Image readFrame() const;
    /// Shows the frame in the window, whose size it should have.
    void present();
    /// Waits until the driver has drawn everything, for timing.
    void finish();

    /// Since the frame began.
    [[nodiscard]] int drawCalls() const;

private:
    struct Parts;
    std::unique_ptr<Parts> parts_;
};

} // namespace stillwell::render
