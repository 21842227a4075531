#include "output/render/gl.h"

#include <array>
#include <stdexcept>
#include <string>

namespace stillwell::render::gl {
namespace {

void attachStage(GLuint program, GLenum stage, const std::string& source) {
    const GLuint shader = glCreateShader(stage);
    const char* text = source.c_str();
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    glAttachShader(program, shader);
    glDeleteShader(shader); // It lives on while it is attached.

    GLint compiled = GL_FALSE;
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    if (compiled == GL_FALSE) {
        std::array<char, 1024> log{};
        glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
        throw std::runtime_error(fmt::format("the OpenGL driver cannot compile a shader: {}", log.data()));
    }
}

} // namespace

GLuint create(Kind kind) {
    GLuint name = 0;
    switch (kind) {
    case Kind::Buffer: glGenBuffers(1, &name); break;
    case Kind::VertexArray: glGenVertexArrays(1, &name); break;
    case Kind::Texture: glGenTextures(1, &name); break;
    case Kind::Renderbuffer: glGenRenderbuffers(1, &name); break;
    case Kind::Framebuffer: glGenFramebuffers(1, &name); break;
    case Kind::Program: name = glCreateProgram(); break;
    }
    return name;
}

void destroy(Kind kind, GLuint name) {
    switch (kind) {
    case Kind::Buffer: glDeleteBuffers(1, &name); break;
    case Kind::VertexArray: glDeleteVertexArrays(1, &name); break;
    case Kind::Texture: glDeleteTextures(1, &name); break;
    case Kind::Renderbuffer: glDeleteRenderbuffers(1, &name); break;
    case Kind::Framebuffer: glDeleteFramebuffers(1, &name); break;
    case Kind::Program: glDeleteProgram(name); break;
    }
}

Program linkProgram(std::string_view source, std::string_view defines) {
    Program program;
    attachStage(program, GL_VERTEX_SHADER,
                fmt::format("#version 330 core\n#define VERTEX\n#define VARYING out\n{}{}", defines, source));
    attachStage(program, GL_FRAGMENT_SHADER,
                fmt::format("#version 330 core\n#define VARYING in\n{}{}", defines, source));
    glLinkProgram(program);

    GLint linked = GL_FALSE;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked == GL_FALSE) {
        std::array<char, 1024> log{};
        glGetProgramInfoLog(program, log.size(), nullptr, log.data());
        throw std::runtime_error(fmt::format("the OpenGL driver cannot link a shader: {}", log.data()));
    }
    return program;
}

void setUniform(GLuint program, const char* name, int value) {
    glUniform1i(glGetUniformLocation(program, name), value);
}

void setUniform(GLuint program, const char* name, Vec3 value) {
    glUniform3fv(glGetUniformLocation(program, name), 1, &value.x);
}

void setUniform(GLuint program, const char* name, Vec4 value) {
    glUniform4fv(glGetUniformLocation(program, name), 1, &value.x);
}

void setUniform(GLuint program, const char* name, const Mat4& value) {
    glUniformMatrix4fv(glGetUniformLocation(program, name), 1, GL_FALSE, &value[0].x);
}

Texture makeTexture(const Image& image, const Sampling& sampling, int layers) {
    const GLenum target = layers > 0 ? GL_TEXTURE_2D_ARRAY : GL_TEXTURE_2D;
    Texture texture;
    bindTexture(0, texture, target);
    if (layers > 0) {
        glTexImage3D(target, 0, GL_RGBA8, image.width, image.height / layers, layers, 0, GL_RGBA, GL_UNSIGNED_BYTE,
                     image.pixels.data());
    } else {
        glTexImage2D(target, 0, GL_RGBA8, image.width, image.height, 0, GL_RGBA, GL_UNSIGNED_BYTE, image.pixels.data());
    }
    glTexParameteri(target, GL_TEXTURE_MIN_FILTER, sampling.minification);
    glTexParameteri(target, GL_TEXTURE_MAG_FILTER, sampling.magnification);
    glTexParameteri(target, GL_TEXTURE_WRAP_S, sampling.wrap);
    glTexParameteri(target, GL_TEXTURE_WRAP_T, sampling.wrap);
    if (sampling.anisotropy > 1 && epoxy_has_gl_extension("GL_EXT_texture_filter_anisotropic")) {
        glTexParameterf(target, GL_TEXTURE_MAX_ANISOTROPY_EXT, sampling.anisotropy);
    }
    if (sampling.minification != GL_LINEAR && !image.pixels.empty()) {
        glGenerateMipmap(target);
    }
    return texture;
}

void bindTexture(int unit, GLuint texture, GLenum target) {
    glActiveTexture(GL_TEXTURE0 + unit);
    glBindTexture(target, texture);
}

void setAttribute(GLuint location, int components, GLenum type, std::size_t stride, std::size_t offset) {
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, components, type, type == GL_UNSIGNED_BYTE ? GL_TRUE : GL_FALSE,
                          static_cast<GLsizei>(stride), bufferOffset(offset));
}

} // namespace stillwell::render::gl
