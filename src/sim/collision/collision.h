#pragma once

#include "assets/collision_mesh.h"
#include "sim/handle.h"

#include <algorithm>
#include <memory>
#include <optional>

namespace stillwell::sim {

/// A face as one world has it.
struct Surface {
    const Face* face = nullptr;
    Handle owner = Handle::None; ///< None for the level's own.
    bool enabled = true;
};

enum class WallClass : std::uint8_t { Disabled, Degenerate, Floor, Ceiling, LowOrThin, Wall };

WallClass wallClassOf(const Surface& surface, float stepHeight);

/// The level's triangles, which are shared, and what one world has added or switched off.
class Collision {
public:
    struct Added {
        CollisionTriangle triangle;
        Handle owner = Handle::None;
        bool enabled = true;
        STILLWELL_FIELDS(triangle, owner, enabled)
    };

    explicit Collision(std::span<const CollisionTriangle> level = {});

    [[nodiscard]] const std::shared_ptr<const CollisionMesh>& level() const { return level_; }
    [[nodiscard]] std::span<const Added> added() const { return added_; }

    /// Queries meet them from the next `index`.
    void add(std::span<const CollisionTriangle> triangles, Handle owner);
    /// Takes in what `add` has added. It does nothing when that is nothing.
    void index();
    void remove(Handle owner);
    void setEnabled(Handle owner, bool enabled);
    /// Switches every triangle that lies wholly in the box.
    void setEnabled(const Bounds& box, bool enabled);
    [[nodiscard]] Bounds boundsOf(Handle owner) const;

    /// Calls `visit(surface)` for each face, enabled or not, whose bounds overlap the box.
    template <typename Visit>
    void forEachIn(const Bounds& box, Visit visit) const {
        level_->forEachIn(box, [&](std::uint32_t index, const Face& face) {
            visit(Surface{&face, Handle::None, !std::ranges::binary_search(switchedOff_, index)});
        });
        addedMesh_->forEachIn(box, [&](std::uint32_t index, const Face& face) {
            visit(Surface{&face, added_[index].owner, added_[index].enabled});
        });
    }

private:
    void rebuildAddedMesh();

    std::shared_ptr<const CollisionMesh> level_;
    std::shared_ptr<const CollisionMesh> addedMesh_;
    std::vector<Added> added_;
    std::vector<std::uint32_t> switchedOff_; ///< The level's faces, in order.

public:
    STILLWELL_FIELDS(added_, switchedOff_)
};

} // namespace stillwell::sim
