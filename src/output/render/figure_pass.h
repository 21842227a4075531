#pragma once

#include "output/render/gl.h"
#include "output/render/view_plan.h"

#include <map>
#include <optional>

namespace stillwell::render {

/// Skins and draws figures on the GPU, all those that share a mesh in one call.
class FigurePass {
public:
    /// Returns its draw calls.
    int draw(const ViewPlan& plan, const Atmosphere& atmosphere);
    /// Lets go of the figures drawn so far.
    void clear() { meshes_.clear(); }

private:
    struct LoadedMesh {
        std::shared_ptr<const Figure> owner; ///< Keeps the mesh's address from being reused.
        int weights = 2;                     ///< The most that any vertex has.
        gl::VertexArray array;
        gl::Buffer vertices;
        gl::Buffer indices;
        std::optional<gl::Texture> texture;
    };

    const LoadedMesh& load(const FigureBatch& batch);
    GLuint programFor(const LoadedMesh& mesh);

    std::map<const FigureMesh*, LoadedMesh> meshes_;
    std::map<std::pair<int, bool>, gl::Program> programs_; ///< By weights, and whether textured.
    gl::Buffer instances_;
    gl::Buffer skins_;
    gl::Texture skinTexture_;
};

} // namespace stillwell::render
