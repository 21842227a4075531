#include "output/render/renderer.h"

#include "output/render/draw_list_pass.h"
#include "output/render/figure_pass.h"
#include "output/render/frame_target.h"
#include "output/render/mesh_pass.h"

namespace stillwell::render {
namespace {

constexpr int fineSamples = 4;
/// Beyond this, edges are fine already, and four samples would take hundreds of megabytes.
constexpr int mostMultisampledPixels = 3840 * 2160;

constexpr gl::Sampling unfiltered{GL_NEAREST_MIPMAP_NEAREST, GL_REPEAT, 1, GL_NEAREST};

bool drawsInSoftware() {
    const std::string_view name = reinterpret_cast<const char*>(glGetString(GL_RENDERER));
    return name.starts_with("llvmpipe") || name.starts_with("softpipe");
}

gl::Sampling samplingFor(bool fine) {
    // Mesa's software anisotropy takes seconds a frame.
    return {fine ? GL_LINEAR_MIPMAP_LINEAR : GL_LINEAR_MIPMAP_NEAREST, GL_REPEAT,
            fine && !drawsInSoftware() ? 8.0F : 1.0F};
}

} // namespace

struct Renderer::Parts {
    Surface& surface;
    bool fine;
    MeshPass meshes{samplingFor(fine), fine ? samplingFor(fine) : unfiltered};
    FigurePass figures;
    DrawListPass lists;
    FrameTarget frame{0};
    FrameTarget multisampled{fineSamples};

    std::shared_ptr<const Level> level;
    Scenery scenery;
    std::vector<ViewPlan> plans;
    int drawCalls = 0;

    void load(const std::shared_ptr<const Level>& next);
    void drawView(const ViewPlan& plan, const Rect& area);
};

void Renderer::Parts::load(const std::shared_ptr<const Level>& next) {
    level = next;
    scenery = level && level->makeScenery ? level->makeScenery() : Scenery{};
    meshes.load(scenery);
    figures.clear();
    // OpenGL has its own copies now.
    scenery.textures = {};
    scenery.lightmap = {};
}

void Renderer::Parts::drawView(const ViewPlan& plan, const Rect& area) {
    const glm::ivec4 viewport(area.x, static_cast<float>(frame.size().y) - area.bottom(), area.width, area.height);
    glViewport(viewport.x, viewport.y, viewport.z, viewport.w);
    glEnable(GL_DEPTH_TEST);
    glDepthFunc(GL_LEQUAL);
    glEnable(GL_CULL_FACE);
    drawCalls += meshes.drawHorizon(plan.lens, scenery);
    glDisable(GL_BLEND);
    drawCalls += figures.draw(plan, scenery.atmosphere);
    drawCalls += meshes.drawOpaque(plan, scenery);
    drawCalls += meshes.drawBlended(plan, scenery);
}

Renderer::Renderer(Surface& surface, Quality quality)
    : parts_(new Parts{surface, quality == Quality::Automatic ? !drawsInSoftware() : quality == Quality::Fine}) {}

Renderer::~Renderer() = default;

Result<> Renderer::beginFrame(PixelSize size) {
    parts_->drawCalls = 0;
    parts_->lists.beginFrame();
    return parts_->frame.resize(size).map([this] {
        parts_->frame.bind();
        glDisable(GL_SCISSOR_TEST);
        glClearColor(0, 0, 0, 1);
        glClear(GL_COLOR_BUFFER_BIT);
    });
}

void Renderer::drawScene(const viewer::Scene& scene) {
    Parts& parts = *parts_;
    if (scene.views.empty()) {
        return;
    }
    if (scene.level != parts.level) {
        parts.load(scene.level);
    }
    const PixelSize size = parts.frame.size();
    const bool smooth = parts.fine && size.x * size.y <= mostMultisampledPixels && parts.multisampled.resize(size);
    (smooth ? parts.multisampled : parts.frame).bind();
    const Vec3 sky = parts.scenery.atmosphere.sky;
    glClearColor(sky.x, sky.y, sky.z, 1);
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);

    const int count = static_cast<int>(scene.views.size());
    parts.plans.resize(count, ViewPlan{.frugal = !parts.fine});
    for (int i = 0; i < count; ++i) {
        const Rect area = viewArea(size, i, count);
        parts.plans[i].make(scene, parts.scenery, scene.views[i], area);
        parts.drawView(parts.plans[i], area);
    }
    if (smooth) {
        parts.multisampled.copyTo(parts.frame.framebuffer());
    }
    parts.frame.bind();
}

void Renderer::expose(float factor) {
    if (factor != 1) {
        DrawList cover;
        cover.addRect(logicalScreen, white.brightened(factor / 2));
        parts_->drawCalls += parts_->lists.draw(cover, logicalScreen, DrawListPass::Blend::Scale);
    }
}

void Renderer::drawList(const DrawList& list) {
    const PixelSize size = parts_->frame.size();
    parts_->drawCalls += parts_->lists.draw(list, visibleArea(size.x, size.y));
}

Image Renderer::readFrame() const {
    return parts_->frame.read();
}

void Renderer::present() {
    parts_->frame.copyTo(0);
    parts_->surface.swap();
    parts_->frame.bind();
}

void Renderer::finish() {
    glFinish();
}

int Renderer::drawCalls() const {
    return parts_->drawCalls;
}

} // namespace stillwell::render
