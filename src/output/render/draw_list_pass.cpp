#include "output/render/draw_list_pass.h"

namespace stillwell::render {
namespace {

constexpr std::uint64_t framesToKeepTexture = 600;

constexpr std::string_view drawListShader = R"(
VARYING vec2 uv;
VARYING vec4 color;
flat VARYING vec3 use;

#ifdef VERTEX
layout(location = 0) in vec2 vertexPosition;
layout(location = 1) in vec2 vertexUv;
layout(location = 2) in vec4 vertexColor;
layout(location = 3) in vec3 vertexUse;
uniform vec4 area;

void main() {
    vec2 share = (vertexPosition - area.xy) / area.zw;
    gl_Position = vec4(2.0 * share.x - 1.0, 1.0 - 2.0 * share.y, 0.0, 1.0);
    uv = vertexUv;
    color = vertexColor;
    use = vertexUse;
}
#else
uniform sampler2D picture;
out vec4 pixel;

void main() {
    vec4 texel = texture(picture, uv);
    float perPixel = max(length(vec2(dFdx(texel.a), dFdy(texel.a))), 0.0001);
    float inside = clamp((texel.a - 128.0 / 255.0 * (1.0 - use.z)) / perPixel + 0.5, 0.0, 1.0);
    pixel = color * mix(vec4(1.0), texel, use.x) * vec4(1.0, 1.0, 1.0, mix(1.0, inside, use.y));
}
#endif
)";

} // namespace

DrawListPass::DrawListPass() : program_(gl::linkProgram(drawListShader)) {
    glBindVertexArray(array_);
    glBindBuffer(GL_ARRAY_BUFFER, buffer_);
    gl::setAttribute(0, 2, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, corner.position));
    gl::setAttribute(1, 2, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, corner.uv));
    gl::setAttribute(2, 4, GL_UNSIGNED_BYTE, sizeof(Vertex), offsetof(Vertex, corner.color));
    gl::setAttribute(3, 3, GL_FLOAT, sizeof(Vertex), offsetof(Vertex, use));
}

void DrawListPass::beginFrame() {
    ++frame_;
    std::erase_if(textures_,
                  [this](const auto& entry) { return frame_ - entry.second.lastFrame > framesToKeepTexture; });
}

GLuint DrawListPass::load(const DrawTexture& texture) {
    const auto [entry, added] = textures_.try_emplace(texture.id);
    LoadedTexture& loaded = entry->second;
    if (added || loaded.revision != texture.revision) {
        loaded.texture = gl::makeTexture(texture.image, {texture.distanceField ? GL_LINEAR : GL_LINEAR_MIPMAP_LINEAR});
        loaded.revision = texture.revision;
    }
    loaded.lastFrame = frame_;
    return loaded.texture;
}

void DrawListPass::add(const DrawQuad& quad, Vec3 use) {
    for (const int corner : {0, 1, 2, 0, 2, 3}) {
        vertices_.push_back({quad.corners[corner], use});
    }
}

void DrawListPass::flush(const DrawTexture* texture) {
    gl::bindTexture(0, texture != nullptr ? load(*texture) : 0);
    gl::fill(GL_ARRAY_BUFFER, buffer_, vertices_, GL_STREAM_DRAW);
    glDrawArrays(GL_TRIANGLES, 0, static_cast<GLsizei>(vertices_.size()));
    vertices_.clear();
}

int DrawListPass::draw(const DrawList& list, const Rect& area, Blend blend) {
    if (list.quads().empty()) {
        return 0;
    }
    glDisable(GL_DEPTH_TEST);
    glDisable(GL_CULL_FACE);
    glEnable(GL_BLEND);
    blend == Blend::Over ? glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA) : glBlendFunc(GL_DST_COLOR, GL_SRC_COLOR);
    glUseProgram(program_);
    gl::setUniform(program_, "area", Vec4{area.x, area.y, area.width, area.height});
    glBindVertexArray(array_);

    for (const DrawQuad& quad : list.underlay()) {
        add(quad, Vec3{0});
    }
    int calls = 1;
    const DrawTexture* texture = nullptr;
    for (const DrawQuad& quad : list.quads()) {
        Vec3 use{0, 0, quad.swell};
        if (quad.texture != nullptr) {
            if (texture != nullptr && texture != quad.texture) {
                flush(texture);
                ++calls;
            }
            texture = quad.texture;
            use[texture->distanceField ? 1 : 0] = 1;
        }
        add(quad, use);
    }
    flush(texture);
    return calls;
}

} // namespace stillwell::render
