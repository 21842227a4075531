#pragma once

#include "assets/figure.h"
#include "content/disc/models/prop.h"

namespace stillwell::content::disc {

struct JointWeight {
    std::size_t joint = 0;
    float weight = 0;
};

/// One of a vertex's four. A slot that is not used has no weight.
JointWeight unpackWeight(std::uint32_t packed);

/// A person, from his model's resource and his textures'. Throws Damage.
Figure readSkinnedModel(const Resource& model, const Resource& textures);

/// A prop, as a figure that is all root. Null if it has more vertices than a figure can.
std::shared_ptr<const Figure> rigidFigure(const NativeModel& prop, std::string name);

} // namespace stillwell::content::disc
