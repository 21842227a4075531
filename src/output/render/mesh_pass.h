#pragma once

#include "output/render/gl.h"
#include "output/render/view_plan.h"

#include <map>

namespace stillwell::render {

/// Fog as the shaders take it: dot(position, plane) is 0 where it starts and 1 where it is whole.
Vec4 fogPlane(const Lens& lens, const Atmosphere& atmosphere);

/// Draws everything made of MeshVertex: a level, its backdrop and the effects. Drawing returns its draw calls.
class MeshPass {
public:
    MeshPass(const gl::Sampling& sampling, const gl::Sampling& grainSampling);

    void load(const Scenery& scenery);
    /// First of all: the backdrop and the skyline of a level that has one. It leaves the depth clear.
    int drawHorizon(const Lens& lens, const Scenery& scenery);
    /// The opaque level and objects, then any backdrop that is still to draw, in whatever they leave open.
    int drawOpaque(const ViewPlan& plan, const Scenery& scenery);
    int drawBlended(const ViewPlan& plan, const Scenery& scenery);

private:
    struct Geometry {
        gl::VertexArray array;
        gl::Buffer vertices;
        gl::Buffer indices;

        Geometry();
        void load(const Mesh& mesh) const;
    };

    /// A program and its bindings. Texture name 0 means none.
    struct Finish {
        Blend blend = Blend::Opaque;
        GLuint texture = 0;
        GLuint lightmap = 0;
        bool softSpot = false; ///< Fades out toward the circle that fits the unit square of the lightmap's coordinates.
        bool layered = false;
        int coat = 0;
    };

    struct LoadedTexture {
        gl::Texture name;
        bool layered = false;
    };

    void aim(const Mat4& toClip, Vec4 fog, Vec3 fogColor);
    void use(const Finish& finish);
    [[nodiscard]] Finish finishOf(const Material& material) const;
    int drawParts(std::span<const VisiblePart> parts, bool blended);
    int drawWhole(const Geometry& geometry, const Mesh& mesh);
    int drawBackdrop(const Lens& lens, const Mesh& backdrop);
    int drawLayer(const std::vector<MeshVertex>& vertices, const Finish& finish, GLenum mode = GL_TRIANGLES);

    gl::Sampling sampling_;
    gl::Sampling grainSampling_;
    std::map<unsigned, gl::Program> programs_; ///< By their features.
    Geometry world_;
    Geometry backdrop_;
    Geometry skyline_;
    Geometry effects_;
    std::vector<LoadedTexture> textures_;
    gl::Texture lightmap_;
    gl::Texture ripples_;

    Mat4 toClip_{1};
    Vec4 fog_{};
    Vec3 fogColor_{};
    std::vector<GLsizei> counts_;
    std::vector<const void*> starts_;
};

} // namespace stillwell::render
