#pragma once

#include "base/draw_list.h"
#include "output/render/gl.h"

#include <map>

namespace stillwell::render {

/// Draws 2D quads in order. A new draw call starts only where one texture gives way to another.
class DrawListPass {
public:
    enum class Blend : std::uint8_t {
        Over,
        Scale, ///< What is beneath is multiplied by twice the colour.
    };

    DrawListPass();

    /// Fills the viewport with `area` of the logical plane. Returns its draw calls.
    int draw(const DrawList& list, const Rect& area, Blend blend = Blend::Over);
    /// Frees the textures that no recent frame has drawn.
    void beginFrame();

private:
    struct Vertex {
        DrawVertex corner;
        Vec3 use{}; ///< Whether the texture is a picture (0 or 1), whether it is a distance field, and its swell.
    };

    struct LoadedTexture {
        gl::Texture texture;
        std::uint32_t revision = 0;
        std::uint64_t lastFrame = 0;
    };

    GLuint load(const DrawTexture& texture);
    void add(const DrawQuad& quad, Vec3 use);
    void flush(const DrawTexture* texture);

    gl::Program program_;
    gl::VertexArray array_;
    gl::Buffer buffer_;
    std::vector<Vertex> vertices_;
    std::map<std::uint64_t, LoadedTexture> textures_;
    std::uint64_t frame_ = 0;
};

} // namespace stillwell::render
