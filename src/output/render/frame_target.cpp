#include "output/render/frame_target.h"

#include <algorithm>

namespace stillwell::render {

Result<> FrameTarget::resize(glm::ivec2 size) {
    if (size == size_ && size.x > 0) {
        return {};
    }
    GLint largest = 0;
    glGetIntegerv(GL_MAX_RENDERBUFFER_SIZE, &largest);
    largest = std::min(largest, maxImageSide);
    if (std::min(size.x, size.y) < 1 || std::max(size.x, size.y) > largest) {
        return fail("cannot draw a picture of {} x {} pixels; each side must be from 1 to {}", size.x, size.y, largest);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
    const auto attach = [&](GLuint buffer, GLenum format, GLenum attachment) {
        glBindRenderbuffer(GL_RENDERBUFFER, buffer);
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples_, format, size.x, size.y);
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer);
    };
    attach(color_, GL_RGBA8, GL_COLOR_ATTACHMENT0);
    attach(depth_, GL_DEPTH_COMPONENT32F, GL_DEPTH_ATTACHMENT);
    if (glCheckFramebufferStatus(GL_FRAMEBUFFER) != GL_FRAMEBUFFER_COMPLETE) {
        size_ = {};
        return fail("OpenGL has no room for a picture of {} x {} pixels; use a smaller size", size.x, size.y);
    }
    size_ = size;
    return {};
}

void FrameTarget::bind() const {
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_);
    glViewport(0, 0, size_.x, size_.y);
}

void FrameTarget::copyTo(GLuint framebuffer) const {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, framebuffer);
    glBlitFramebuffer(0, 0, size_.x, size_.y, 0, 0, size_.x, size_.y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

Image FrameTarget::read() const {
    Image image(size_.x, size_.y);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer_);
    glReadPixels(0, 0, size_.x, size_.y, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
    // OpenGL's rows run from the bottom, and blending leaves alpha meaningless.
    for (int y = 0; y < size_.y / 2; ++y) {
        std::swap_ranges(&image.at(0, y), &image.at(0, y) + size_.x, &image.at(0, size_.y - 1 - y));
    }
    for (Color& pixel : image.pixels) {
        pixel.a = 255;
    }
    return image;
}

} // namespace stillwell::render
