#pragma once

#include "assets/skeleton.h"
#include "base/color.h"
#include "content/disc/byte_reader.h"

#include <vector>

namespace stillwell::content::disc {

/// A prop that a level starts with, or a source of particles.
struct ListedObject {
    std::string type;
    RigidTransform placement;
    Color tint = white;

    [[nodiscard]] bool isEmitter() const { return type.starts_with("part"); }
};

/// `<level>_objs.txt`: a count, then a line for each object. Throws Damage.
std::vector<ListedObject> readObjectList(ByteReader text);

} // namespace stillwell::content::disc
