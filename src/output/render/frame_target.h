#pragma once

#include "output/render/gl.h"

namespace stillwell::render {

/// A colour and a depth buffer to draw into.
class FrameTarget {
public:
    /// With 0 samples it is an ordinary buffer, which can be read.
    explicit FrameTarget(int samples) : samples_(samples) {}

    /// Draws into it from now on. A new size loses its pixels.
    Result<> resize(glm::ivec2 size);
    void bind() const;
    /// Copies, and merges the samples, into a framebuffer of the same size.
    void copyTo(GLuint framebuffer) const;
    [[nodiscard]] Image read() const;

    [[nodiscard]] GLuint framebuffer() const { return framebuffer_; }
    [[nodiscard]] glm::ivec2 size() const { return size_; }

private:
    int samples_;
    glm::ivec2 size_{0};
    gl::Framebuffer framebuffer_;
    gl::Renderbuffer color_;
    gl::Renderbuffer depth_;
};

} // namespace stillwell::render
