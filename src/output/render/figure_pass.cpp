#include "output/render/figure_pass.h"

#include "output/render/mesh_pass.h"

#include <algorithm>

namespace stillwell::render {
namespace {

// All light is worked out at the vertices: a software renderer pays far more for a pixel's work.
constexpr std::string_view figureShader = R"(
VARYING vec3 color;
#if TEXTURED
VARYING vec3 shade;
VARYING vec2 uv;
#endif

#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
layout(location = 2) in vec3 albedo;
layout(location = 3) in ivec4 joints;
layout(location = 4) in vec4 weights;
layout(location = 5) in vec3 ambient;
layout(location = 6) in vec3 keyDirection;
layout(location = 7) in vec4 keyColorAndFill;
layout(location = 8) in vec3 aura;
layout(location = 9) in vec2 vertexUv;
uniform samplerBuffer skins;
uniform mat4 toClip;
uniform vec3 eye;
uniform vec4 fogPlane;
uniform vec3 fogColor;

const vec3 rimColor = vec3(0.3, 0.42, 0.62);

mat3x4 skinOf(int joint) {
    int row = (gl_InstanceID * JOINTS + joint) * 3;
    return mat3x4(texelFetch(skins, row), texelFetch(skins, row + 1), texelFetch(skins, row + 2));
}

void main() {
    mat3x4 skin = skinOf(joints.x) * weights.x + skinOf(joints.y) * weights.y;
#if WEIGHTS > 2
    skin += skinOf(joints.z) * weights.z + skinOf(joints.w) * weights.w;
#endif
    vec4 world = vec4(vec4(position, 1.0) * skin, 1.0);
    vec3 facing = normalize(vec4(normal, 0.0) * skin);
    float frontal = dot(facing, normalize(eye - world.xyz));

    float keyed = max(0.0, 0.75 * dot(facing, keyDirection) + 0.25);
    float filled = max(0.0, 0.55 * frontal + 0.25 * facing.z + 0.2);
    vec3 light = ambient * (1.0 + 0.25 * facing.z) + keyColorAndFill.rgb * keyed + keyColorAndFill.a * filled;
    float edge = 1.0 - clamp(frontal, 0.0, 1.0);
    vec3 rim = rimColor * (keyColorAndFill.a * edge * edge * edge * (0.45 + 0.45 * facing.z)) + aura * edge;

    float fog = clamp(dot(fogPlane, world), 0.0, 1.0);
#if TEXTURED
    color = mix(rim, fogColor, fog);
    shade = albedo * light * (1.0 - fog);
    uv = vertexUv;
#else
    color = mix(albedo * light + rim, fogColor, fog);
#endif
    gl_Position = toClip * world;
}
#else
uniform sampler2D picture;
out vec4 pixel;

void main() {
#if TEXTURED
    vec4 texel = texture(picture, uv);
    if (texel.a < 0.5) discard;
    pixel = vec4(color + shade * texel.rgb, 1.0);
#else
    pixel = vec4(color, 1.0);
#endif
}
#endif
)";

/// OpenGL promises a buffer texture of 65,536 texels.
constexpr std::size_t figuresPerCall = 65'536 / (jointCount * 3);

} // namespace

const FigurePass::LoadedMesh& FigurePass::load(const FigureBatch& batch) {
    const auto [entry, added] = meshes_.try_emplace(batch.mesh);
    LoadedMesh& mesh = entry->second;
    if (!added) {
        return mesh;
    }
    mesh.owner = batch.figure;
    if (std::ranges::any_of(batch.mesh->vertices,
                            [](const FigureVertex& v) { return v.weights[2] + v.weights[3] > 0; })) {
        mesh.weights = 4;
    }
    glBindVertexArray(mesh.array);
    gl::fill(GL_ELEMENT_ARRAY_BUFFER, mesh.indices, batch.mesh->indices, GL_STATIC_DRAW);
    gl::fill(GL_ARRAY_BUFFER, mesh.vertices, batch.mesh->vertices, GL_STATIC_DRAW);
    gl::setAttribute(0, 3, GL_FLOAT, sizeof(FigureVertex), offsetof(FigureVertex, position));
    gl::setAttribute(1, 3, GL_FLOAT, sizeof(FigureVertex), offsetof(FigureVertex, normal));
    gl::setAttribute(2, 4, GL_UNSIGNED_BYTE, sizeof(FigureVertex), offsetof(FigureVertex, color));
    glEnableVertexAttribArray(3);
    glVertexAttribIPointer(3, 4, GL_UNSIGNED_BYTE, sizeof(FigureVertex),
                           gl::bufferOffset(offsetof(FigureVertex, joints)));
    gl::setAttribute(4, 4, GL_UNSIGNED_BYTE, sizeof(FigureVertex), offsetof(FigureVertex, weights));
    if (!batch.figure->texture.pixels.empty()) {
        mesh.texture = gl::makeTexture(batch.figure->texture, {GL_LINEAR_MIPMAP_NEAREST, GL_REPEAT});
        gl::setAttribute(9, 2, GL_FLOAT, sizeof(FigureVertex), offsetof(FigureVertex, uv));
    }

    static_assert(offsetof(FigureInstance, light) == 0 &&
                  offsetof(BodyLight, fill) == offsetof(BodyLight, keyColor) + 12);
    glBindBuffer(GL_ARRAY_BUFFER, instances_);
    gl::setAttribute(5, 3, GL_FLOAT, sizeof(FigureInstance), offsetof(BodyLight, ambient));
    gl::setAttribute(6, 3, GL_FLOAT, sizeof(FigureInstance), offsetof(BodyLight, keyDirection));
    gl::setAttribute(7, 4, GL_FLOAT, sizeof(FigureInstance), offsetof(BodyLight, keyColor));
    gl::setAttribute(8, 3, GL_FLOAT, sizeof(FigureInstance), offsetof(FigureInstance, aura));
    for (const GLuint location : {5, 6, 7, 8}) {
        glVertexAttribDivisor(location, 1);
    }
    return mesh;
}

GLuint FigurePass::programFor(const LoadedMesh& mesh) {
    const std::pair key(mesh.weights, mesh.texture.has_value());
    if (!programs_.contains(key)) {
        const std::string defines = fmt::format("#define JOINTS {}\n#define WEIGHTS {}\n#define TEXTURED {:d}\n",
                                                jointCount, key.first, key.second);
        programs_.emplace(key, gl::linkProgram(figureShader, defines));
    }
    return programs_.at(key);
}

int FigurePass::draw(const ViewPlan& plan, const Atmosphere& atmosphere) {
    int calls = 0;
    for (const FigureBatch& batch : plan.figures) {
        const LoadedMesh& mesh = load(batch);
        const GLuint program = programFor(mesh);
        glUseProgram(program);
        gl::setUniform(program, "toClip", plan.lens.worldToClip());
        gl::setUniform(program, "eye", plan.lens.eye);
        gl::setUniform(program, "fogPlane", fogPlane(plan.lens, atmosphere));
        gl::setUniform(program, "fogColor", atmosphere.sky);
        if (mesh.texture) {
            gl::setUniform(program, "picture", 1);
            gl::bindTexture(1, *mesh.texture);
        }
        glBindVertexArray(mesh.array);

        for (std::size_t first = 0; first < batch.instances.size(); first += figuresPerCall) {
            const std::size_t count = std::min(figuresPerCall, batch.instances.size() - first);
            gl::fill(GL_ARRAY_BUFFER, instances_, std::span(batch.instances).subspan(first, count), GL_STREAM_DRAW);
            gl::fill(GL_TEXTURE_BUFFER, skins_, std::span(batch.skins).subspan(first, count), GL_STREAM_DRAW);
            gl::bindTexture(0, skinTexture_, GL_TEXTURE_BUFFER);
            glTexBuffer(GL_TEXTURE_BUFFER, GL_RGBA32F, skins_);
            glDrawElementsInstanced(GL_TRIANGLES, static_cast<GLsizei>(batch.mesh->indices.size()), GL_UNSIGNED_SHORT,
                                    nullptr, static_cast<GLsizei>(count));
            ++calls;
        }
    }
    return calls;
}

} // namespace stillwell::render
