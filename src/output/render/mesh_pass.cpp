#include "output/render/mesh_pass.h"

#include "output/render/effects.h"

namespace stillwell::render {
namespace {

constexpr std::string_view meshShader = R"(
#if LIGHTMAPPED
flat
#endif
VARYING vec4 color;
VARYING vec2 uv;
VARYING vec2 lightmapUv;
VARYING float fogShare;

#ifdef VERTEX
layout(location = 0) in vec3 vertexPosition;
layout(location = 1) in vec2 vertexUv;
layout(location = 2) in vec2 vertexLightmapUv;
layout(location = 3) in vec4 vertexPrelight;
uniform mat4 toClip;
uniform vec4 fogPlane;

void main() {
    gl_Position = toClip * vec4(vertexPosition, 1.0);
    color = vec4(vertexPrelight.rgb * (LIGHTMAPPED != 0 ? 4.0 : 2.0), vertexPrelight.a);
    uv = vertexUv;
    lightmapUv = vertexLightmapUv;
    fogShare = dot(fogPlane, vec4(vertexPosition, 1.0));
}
#else
#if LAYERED
uniform sampler2DArray picture;
#else
uniform sampler2D picture;
#endif
uniform sampler2D lightmap;
uniform vec3 fogColor;
out vec4 pixel;

void main() {
    vec4 surface = color;
#if LAYERED
    surface *= texture(picture, vec3(uv, lightmapUv.x));
#elif TEXTURED
    surface *= texture(picture, uv);
#endif
#if LIGHTMAPPED
    surface.rgb *= texture(lightmap, lightmapUv).rgb;
#endif
#if SOFT_SPOT
    // Worked out, not looked up: to a software renderer a texture read costs as much as fifty sums.
    vec2 offCentre = 2.0 * lightmapUv - 1.0;
    float inner = max(0.0, 1.0 - dot(offCentre, offCentre));
    surface.a *= inner * inner;
    #if ADDITIVE && !TEXTURED
    surface.a /= 6.0 - 5.0 * inner;
    #endif
#endif
#if CUTOUT
    if (surface.a < 0.5) discard;
#endif
    float fog = clamp(fogShare, 0.0, 1.0);
#if ADDITIVE
    // What shines carries further through fog than what is lit.
    fog *= fog;
    pixel = vec4(surface.rgb * surface.a * (1.0 - fog * fog), 1.0);
#else
    pixel = vec4(mix(surface.rgb, fogColor, fog), surface.a);
#endif
}
#endif
)";

constexpr std::array<std::string_view, 6> meshFeatures{"TEXTURED", "LIGHTMAPPED", "SOFT_SPOT",
                                                       "CUTOUT",   "ADDITIVE",    "LAYERED"};

void setBlend(Blend blend) {
    if (blend <= Blend::Cutout) {
        glDisable(GL_BLEND);
        return;
    }
    glEnable(GL_BLEND);
    if (blend == Blend::Alpha) {
        glBlendFunc(GL_SRC_ALPHA, GL_ONE_MINUS_SRC_ALPHA);
    } else {
        glBlendFunc(GL_ONE, GL_ONE);
    }
}

void setCoat(int coat) {
    (coat > 0 ? glEnable : glDisable)(GL_POLYGON_OFFSET_FILL);
    glPolygonOffset(-0.5F * coat, -2.0F * coat);
}

const void* firstIndexOf(const MeshPart& part) {
    return gl::bufferOffset(part.firstIndex * sizeof(std::uint32_t));
}

} // namespace

Vec4 fogPlane(const Lens& lens, const Atmosphere& atmosphere) {
    return Vec4{lens.forward, lens.depthOf(Vec3{0}) - atmosphere.fogStart} / (atmosphere.fogEnd - atmosphere.fogStart);
}

MeshPass::Geometry::Geometry() {
    glBindVertexArray(array);
    glBindBuffer(GL_ARRAY_BUFFER, vertices);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, indices);
    gl::setAttribute(0, 3, GL_FLOAT, sizeof(MeshVertex), offsetof(MeshVertex, position));
    gl::setAttribute(1, 2, GL_FLOAT, sizeof(MeshVertex), offsetof(MeshVertex, uv));
    gl::setAttribute(2, 2, GL_FLOAT, sizeof(MeshVertex), offsetof(MeshVertex, lightmapUv));
    gl::setAttribute(3, 4, GL_UNSIGNED_BYTE, sizeof(MeshVertex), offsetof(MeshVertex, prelight));
}

void MeshPass::Geometry::load(const Mesh& mesh) const {
    glBindVertexArray(array);
    gl::fill(GL_ARRAY_BUFFER, vertices, mesh.vertices, GL_STATIC_DRAW);
    gl::fill(GL_ELEMENT_ARRAY_BUFFER, indices, mesh.indices, GL_STATIC_DRAW);
}

MeshPass::MeshPass(const gl::Sampling& sampling, const gl::Sampling& grainSampling)
    : sampling_(sampling), grainSampling_(grainSampling), ripples_(gl::makeTexture(ripplePicture(), grainSampling)) {}

void MeshPass::load(const Scenery& scenery) {
    world_.load(scenery.world);
    backdrop_.load(scenery.backdrop);
    skyline_.load(scenery.skyline);
    textures_.clear();
    for (const Texture& texture : scenery.textures) {
        gl::Sampling sampling = texture.grainy ? grainSampling_ : sampling_;
        sampling.wrap = texture.clamped ? GL_CLAMP_TO_EDGE : GL_REPEAT;
        textures_.push_back({gl::makeTexture(texture.image, sampling, texture.layers), texture.layers > 0});
    }
    lightmap_ = gl::makeTexture(scenery.lightmap);
}

void MeshPass::aim(const Mat4& toClip, Vec4 fog, Vec3 fogColor) {
    toClip_ = toClip;
    fog_ = fog;
    fogColor_ = fogColor;
}

void MeshPass::use(const Finish& finish) {
    const std::array<bool, meshFeatures.size()> wanted{finish.texture != 0,
                                                       finish.lightmap != 0,
                                                       finish.softSpot,
                                                       finish.blend == Blend::Cutout,
                                                       finish.blend == Blend::Additive,
                                                       finish.layered};
    unsigned key = 0;
    for (const bool feature : wanted) {
        key = key * 2 + (feature ? 1 : 0);
    }
    if (!programs_.contains(key)) {
        std::string defines;
        for (std::size_t i = 0; i < wanted.size(); ++i) {
            defines += fmt::format("#define {} {:d}\n", meshFeatures[i], wanted[i]);
        }
        programs_.emplace(key, gl::linkProgram(meshShader, defines));
    }
    const GLuint program = programs_.at(key);
    glUseProgram(program);
    gl::setUniform(program, "toClip", toClip_);
    gl::setUniform(program, "fogPlane", fog_);
    gl::setUniform(program, "fogColor", fogColor_);
    gl::setUniform(program, "lightmap", 1);
    gl::bindTexture(0, finish.texture, finish.layered ? GL_TEXTURE_2D_ARRAY : GL_TEXTURE_2D);
    gl::bindTexture(1, finish.lightmap);
    setBlend(finish.blend);
    setCoat(finish.coat);
}

MeshPass::Finish MeshPass::finishOf(const Material& material) const {
    Finish finish{
        .blend = material.blend, .lightmap = material.lightmapped ? GLuint{lightmap_} : 0, .coat = material.coat};
    if (material.texture != Material::untextured) {
        finish.texture = textures_.at(material.texture).name;
        finish.layered = textures_.at(material.texture).layered;
    }
    return finish;
}

int MeshPass::drawParts(std::span<const VisiblePart> parts, bool blended) {
    glBindVertexArray(world_.array);
    int calls = 0;
    for (auto next = parts.begin(); next != parts.end();) {
        const Material& material = next->part->material;
        counts_.clear();
        starts_.clear();
        for (; next != parts.end() && next->part->material == material; ++next) {
            counts_.push_back(static_cast<GLsizei>(next->part->indexCount));
            starts_.push_back(firstIndexOf(*next->part));
        }
        if ((material.blend > Blend::Cutout) == blended) {
            use(finishOf(material));
            glMultiDrawElements(GL_TRIANGLES, counts_.data(), GL_UNSIGNED_INT, starts_.data(),
                                static_cast<GLsizei>(counts_.size()));
            ++calls;
        }
    }
    setCoat(0);
    return calls;
}

int MeshPass::drawWhole(const Geometry& geometry, const Mesh& mesh) {
    glBindVertexArray(geometry.array);
    for (const MeshPart& part : mesh.parts) {
        use(finishOf(part.material));
        glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(part.indexCount), GL_UNSIGNED_INT, firstIndexOf(part));
    }
    return static_cast<int>(mesh.parts.size());
}

int MeshPass::drawBackdrop(const Lens& lens, const Mesh& backdrop) {
    aim(lens.backdropToClip(), {}, {});
    glDepthMask(GL_FALSE);
    glDepthRange(1, 1);
    const int calls = drawWhole(backdrop_, backdrop);
    glDepthRange(0, 1);
    glDepthMask(GL_TRUE);
    return calls;
}

int MeshPass::drawHorizon(const Lens& lens, const Scenery& scenery) {
    if (scenery.skyline.parts.empty()) {
        return 0;
    }
    int calls = drawBackdrop(lens, scenery.backdrop);
    aim(lens.skylineToClip(), {}, {});
    calls += drawWhole(skyline_, scenery.skyline);
    glClear(GL_DEPTH_BUFFER_BIT);
    return calls;
}

int MeshPass::drawLayer(const std::vector<MeshVertex>& vertices, const Finish& finish, GLenum mode) {
    if (vertices.empty()) {
        return 0;
    }
    use(finish);
    glBindVertexArray(effects_.array);
    gl::fill(GL_ARRAY_BUFFER, effects_.vertices, vertices, GL_STREAM_DRAW);
    glDrawArrays(mode, 0, static_cast<GLsizei>(vertices.size()));
    return 1;
}

int MeshPass::drawOpaque(const ViewPlan& plan, const Scenery& scenery) {
    aim(plan.lens.worldToClip(), fogPlane(plan.lens, scenery.atmosphere), scenery.atmosphere.sky);
    int calls = drawLayer(plan.effects.solids, {});
    calls += drawParts(plan.parts, false);
    return scenery.skyline.parts.empty() ? calls + drawBackdrop(plan.lens, scenery.backdrop) : calls;
}

int MeshPass::drawBlended(const ViewPlan& plan, const Scenery& scenery) {
    aim(plan.lens.worldToClip(), fogPlane(plan.lens, scenery.atmosphere), scenery.atmosphere.sky);
    glDepthMask(GL_FALSE);
    int calls = drawParts(plan.parts, true);

    const EffectLayers& effects = plan.effects;
    glDisable(GL_CULL_FACE);
    calls += drawLayer(effects.reflections, {.blend = Blend::Additive, .texture = ripples_, .softSpot = true});
    calls += drawLayer(effects.smudges, {.blend = Blend::Alpha, .softSpot = true});
    calls += drawLayer(effects.films, {Blend::Alpha});
    calls += drawLayer(effects.glows, {.blend = Blend::Additive, .softSpot = true});

    // Lines are drawn a little nearer than they are, so that one on a surface shows.
    constexpr float lineLift = 0.0002F;
    Mat4 lifted{1};
    lifted[3].z = -lineLift;
    aim(lifted * toClip_, {}, {});
    calls += drawLayer(effects.lines, {}, GL_LINES);
    glDepthMask(GL_TRUE);
    return calls;
}

} // namespace stillwell::render
