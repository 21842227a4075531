#include "content/builtin/figures/builtin_figures.h"

#include "content/builtin/figures/parts.h"

#include <algorithm>
#include <map>
#include <mutex>

namespace stillwell::content {

namespace modelling {
namespace {

FigureMesh modelFigure(const Outfit& outfit, bool detailed) {
    Modeller model(detailed);
    modelTrunk(model, outfit);
    modelHead(model, outfit);
    modelHairAndHat(model, outfit);
    modelLimbs(model, outfit);
    return model.mesh();
}

Figure makeFigure(const Outfit& outfit) {
    Figure figure{
        std::string(outfit.name), standardSkeleton(), {}, modelFigure(outfit, true), modelFigure(outfit, false)};
    std::ranges::transform(jointFrames(figure.skeleton, restPose(figure.skeleton)), figure.inverseBind.begin(),
                           &RigidTransform::inverse);
    return figure;
}

} // namespace
} // namespace modelling

std::vector<std::string_view> builtinFigureNames() {
    std::vector<std::string_view> names;
    std::ranges::transform(modelling::outfits(), std::back_inserter(names), &modelling::Outfit::name);
    return names;
}

std::shared_ptr<const Figure> builtinFigure(std::string_view name) {
    const auto outfit = std::ranges::find(modelling::outfits(), name, &modelling::Outfit::name);
    if (outfit == modelling::outfits().end()) {
        return nullptr;
    }
    static std::mutex mutex;
    static std::map<std::string_view, std::shared_ptr<const Figure>> made;
    const std::scoped_lock lock(mutex);
    std::shared_ptr<const Figure>& figure = made[outfit->name];
    if (!figure) {
        figure = std::make_shared<const Figure>(modelling::makeFigure(*outfit));
    }
    return figure;
}

} // namespace stillwell::content
