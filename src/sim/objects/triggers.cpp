#include "sim/objects/triggers.h"

#include "sim/collision/ray.h"
#include "sim/entities.h"
#include "sim/planar.h"

namespace stillwell::sim {
namespace {

/// Feet on a box's own floor are inside it, whichever way they round.
constexpr float boxTolerance = 0.01F;

/// Compares who is inside now, as `inside(position)` says of those near the bounds, with who was.
template <typename Inside>
void testTrigger(World& world, Handle subject, Trigger& trigger, const Bounds& bounds, Inside inside) {
    std::vector<Handle>& present = world.scratchHandles;
    present.clear();
    const Vec3 middle = (bounds.low + bounds.high) / 2.0F;
    const auto consider = [&](const Human& human) {
        const bool counts = trigger.playersOnly ? human.isPlayer() : human.role != Role::Target;
        if (counts && human.health > 0 && human.handle != subject && inside(human.position) &&
            (!trigger.needsSight || clearBetween(world.collision, middle, human.position, Stops::Sight))) {
            present.push_back(human.handle);
        }
    };
    world.crowd.forEachNear(middle, flatDistance(middle, bounds.high),
                            [&](const Crowd::Member& member) { consider(world.humans[member.index]); });
    // Handles are distinct, so any sort gives the same order; and this one does not allocate.
    std::ranges::sort(present);

    const auto tell = [&](EventKind kind, Handle human) { world.report({kind, subject, human, 0, middle}); };
    std::erase_if(trigger.occupants, [&](const Occupant& occupant) {
        const bool left = !std::ranges::binary_search(present, occupant.human);
        if (left) {
            tell(EventKind::Left, occupant.human);
        }
        return left;
    });
    for (std::size_t index = 0; index < present.size(); ++index) {
        if (index == trigger.occupants.size() || trigger.occupants[index].human != present[index]) {
            trigger.occupants.insert(trigger.occupants.begin() + static_cast<std::ptrdiff_t>(index),
                                     {present[index], world.stepCount});
            tell(EventKind::Entered, present[index]);
        } else if (std::cmp_greater_equal(world.stepCount - trigger.occupants[index].lastReport,
                                          stepsIn(trigger.repeatTime))) {
            trigger.occupants[index].lastReport = world.stepCount;
            tell(EventKind::StillInside, present[index]);
        }
    }
}

bool isDue(const World& world, Handle subject, Trigger& trigger) {
    constexpr std::uint32_t period = 5;
    if (!trigger.enabled) {
        trigger.occupants.clear();
    }
    return trigger.enabled && (world.stepCount + HandleTable::slotOf(subject)) % period == 0;
}

TriggerSphere* sphereRound(World& world, Handle object) {
    const auto found = std::ranges::find(world.triggerSpheres, object, &TriggerSphere::object);
    return found == world.triggerSpheres.end() ? nullptr : &*found;
}

} // namespace

bool VolumeBox::contains(Vec3 point) const {
    const Vec2 middle = flat(box.low + box.high) / 2.0F;
    const Vec2 offset = flat(point) - middle;
    const Vec2 unturned{glm::dot(offset, rightOf(forward)), glm::dot(offset, forward)};
    return box.grown(boxTolerance).contains(raised(middle + unturned, point.z));
}

Result<Handle> addVolumeBox(World& world, const VolumePlacement& placement) {
    const Bounds& box = placement.box;
    return checkRoomFor(world, {"", box.low}).and_then([&] { return checkPoint(box.high); }).map([&] {
        return world.insert(VolumeBox{.name = placement.name, .box = Bounds::between(box.low, box.high)}).handle;
    });
}

Result<> setTriggerSphere(World& world, Handle object, float radius) {
    if (!positionOf(world, object)) {
        return fail("a trigger sphere needs an object that exists");
    }
    if (std::isnan(radius) || radius < 0 || radius > worldLimit) {
        return fail("a trigger sphere's radius must be from 0 to {} m, not {}", worldLimit, radius);
    }
    if (TriggerSphere* sphere = sphereRound(world, object)) {
        sphere->radius = radius;
    } else {
        world.triggerSpheres.push_back({object, radius});
    }
    return {};
}

Trigger* findTrigger(World& world, Handle handle) {
    if (auto* volume = world.find<VolumeBox>(handle)) {
        return &volume->trigger;
    }
    TriggerSphere* sphere = sphereRound(world, handle);
    return sphere != nullptr ? &sphere->trigger : nullptr;
}

void updateTriggers(World& world) {
    for (VolumeBox& volume : world.volumeBoxes) {
        if (isDue(world, volume.handle, volume.trigger)) {
            testTrigger(world, volume.handle, volume.trigger, volume.box.grown(boxTolerance),
                        [&](Vec3 feet) { return volume.contains(feet); });
        }
    }
    for (TriggerSphere& sphere : world.triggerSpheres) {
        if (isDue(world, sphere.object, sphere.trigger)) {
            const Vec3 centre = *positionOf(world, sphere.object);
            testTrigger(world, sphere.object, sphere.trigger, Bounds{centre, centre}.grown(sphere.radius),
                        [&](Vec3 feet) { return glm::distance(feet, centre) <= sphere.radius; });
        }
    }
}

} // namespace stillwell::sim
