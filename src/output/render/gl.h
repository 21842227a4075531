#pragma once

#include "base/geometry.h"
#include "base/image.h"

#include <epoxy/gl.h>

#include <string_view>
#include <utility>

namespace stillwell::render::gl {

enum class Kind : std::uint8_t { Buffer, VertexArray, Texture, Renderbuffer, Framebuffer, Program };

GLuint create(Kind kind);
void destroy(Kind kind, GLuint name);

/// Owns one OpenGL object, and converts to its name.
template <Kind ObjectKind>
class Object {
public:
    Object() : name_(create(ObjectKind)) {}
    Object(Object&& other) noexcept : name_(std::exchange(other.name_, 0)) {}
    Object& operator=(Object&& other) noexcept {
        std::swap(name_, other.name_);
        return *this;
    }
    ~Object() { destroy(ObjectKind, name_); }

    operator GLuint() const { return name_; }

private:
    GLuint name_;
};

using Buffer = Object<Kind::Buffer>;
using VertexArray = Object<Kind::VertexArray>;
using Texture = Object<Kind::Texture>;
using Renderbuffer = Object<Kind::Renderbuffer>;
using Framebuffer = Object<Kind::Framebuffer>;
using Program = Object<Kind::Program>;

/// Both stages come from one source, which tests `VERTEX` and declares what passes between them as `VARYING`.
/// Our shaders are plain GLSL 3.30, so a driver that refuses one is broken: this throws its log.
Program linkProgram(std::string_view source, std::string_view defines = {});

/// These set a uniform of the program in use.
void setUniform(GLuint program, const char* name, int value);
void setUniform(GLuint program, const char* name, Vec3 value);
void setUniform(GLuint program, const char* name, Vec4 value);
void setUniform(GLuint program, const char* name, const Mat4& value);

struct Sampling {
    GLint minification = GL_LINEAR; ///< Mipmaps are made if it needs them.
    GLint wrap = GL_CLAMP_TO_EDGE;
    float anisotropy = 1;
    GLint magnification = GL_LINEAR;
};

/// With `layers`, an array of so many pictures, which the image holds one under another.
Texture makeTexture(const Image& image, const Sampling& sampling = {}, int layers = 0);
void bindTexture(int unit, GLuint texture, GLenum target = GL_TEXTURE_2D);

/// Binds the buffer and replaces its contents.
template <typename Range>
void fill(GLenum target, GLuint buffer, const Range& elements, GLenum usage) {
    glBindBuffer(target, buffer);
    glBufferData(target, static_cast<GLsizeiptr>(elements.size() * sizeof(elements[0])), elements.data(), usage);
}

/// Points an attribute into the bound array buffer. Bytes read as 0 to 1.
void setAttribute(GLuint location, int components, GLenum type, std::size_t stride, std::size_t offset);

/// OpenGL takes an offset into a buffer in the place of a pointer.
inline const void* bufferOffset(std::size_t bytes) {
    return reinterpret_cast<const void*>(bytes); // NOLINT(performance-no-int-to-ptr)
}

} // namespace stillwell::render::gl
