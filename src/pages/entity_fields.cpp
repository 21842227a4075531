// Every value that the Entity inspector shows.
#include "bindings/edits.h"
#include "pages/entities.h"
#include "pages/workbench.h"
#include "sim/humans.h"
#include "sim/inspect.h"

#include <fmt/format.h>

namespace stillwell::pages {
namespace {

using sim::Handle;
using sim::Human;
using sim::World;
using Fields = std::vector<EntityField>;

/// Adds fields of one kind of entity. A reader is a member, or a function of the thing or of the world and the thing.
template <typename Thing>
struct FieldAdder {
    Fields& fields;
    std::string_view group;

    template <typename Reader>
    void operator()(std::string_view label, Reader reader) const {
        fields.push_back({group, label, [reader](const World& world, Handle handle) {
                              const Thing& thing = *world.find<Thing>(handle);
                              if constexpr (std::invocable<Reader, const Thing&>) {
                                  return shownAs(world, std::invoke(reader, thing));
                              } else {
                                  return shownAs(world, reader(world, thing));
                              }
                          }});
    }

    template <typename T>
    static Value shownAs(const World& world, const T& value) {
        if constexpr (std::is_same_v<T, Vec3>) {
            return pointText(value);
        } else if constexpr (std::is_same_v<T, Handle>) {
            return titleOf(world, value);
        } else {
            return toValue(value);
        }
    }
};

/// An enumerator's word, from a list in the enumeration's order.
template <typename Enum>
std::string wordFor(Enum value, std::initializer_list<std::string_view> words) {
    const auto index = static_cast<std::size_t>(value);
    return index < words.size() ? std::string(std::data(words)[index]) : std::to_string(index);
}

template <typename Range, typename Naming>
std::string listOf(const Range& range, Naming name) {
    Lines names;
    std::transform(range.begin(), range.end(), std::back_inserter(names),
                   [&](const auto& one) { return std::string(name(one)); });
    return names.empty() ? "none" : fmt::format("{}", fmt::join(names, ", "));
}

template <typename Range>
std::string titlesOf(const World& world, const Range& handles) {
    return listOf(handles, [&](Handle handle) { return titleOf(world, handle); });
}

std::string degrees(float radians) {
    return fmt::format("{:.1f}°", toDegrees(radians));
}

std::string commandWord(sim::Command command) {
    return wordFor(command, {"none", "light", "heavy", "grab", "tackle", "special", "strong grapple", "charge", "dive",
                             "action", "swap grip", "rage", "flash"});
}

void addIdentityAndTransform(Fields& fields) {
    FieldAdder<Human> add{fields, "Identity"};
    add("Handle", [](const Human& h) { return plain(h.handle); });
    add("Role", [](const Human& h) { return wordFor(h.role, {"player", "AI", "target"}); });
    add("Model", [](const World& w, const Human& h) { return w.typeOf(h).figure; });
    add("Character type",
        [](const World& w, const Human& h) { return fmt::format("{} ({})", w.typeOf(h).name, w.typeOf(h).id); });
    add("Driven by", [](const Human& h) {
        return h.isPlayer()                                    ? fmt::format("pad {}", h.port + 1)
               : h.role == sim::Role::Ai && !h.traits.brainOff ? "a brain"
                                                               : "nothing";
    });
    add("Class", [](const World& w, const Human& h) { return w.typeOf(h).warrior ? "Warrior" : "ordinary"; });
    add("Gang", [](const World& w, const Human& h) { return fmt::format("{} ({})", w.gangs[h.gang].name, h.gang); });

    add.group = "Transform";
    add("Feet", &Human::position);
    add("Heading", [](const Human& h) { return degrees(h.heading); });
    add("Velocity", &Human::velocity);
    add("Speed", &Human::speed);
    add("Scale", &Human::scale);
    add("Lean", [](const Human& h) { return degrees(h.lean); });
}

void addLocomotionAndAnimation(Fields& fields) {
    FieldAdder<Human> add{fields, "Locomotion"};
    add("Gait", [](const Human& h) { return wordFor(h.gait, {"idle", "sneak", "walk", "jog", "run", "sprint"}); });
    add("Footing", [](const Human& h) { return h.is<sim::Airborne, sim::Flying>() ? "air" : "ground"; });
    add("Traversal", [](const Human& h) {
        const auto* air = h.as<sim::Airborne>();
        return h.is<sim::Climbing>() ? "climb" : air == nullptr ? "none" : air->jumped ? "jump" : "fall";
    });
    add("Stride", [](const Human& h) {
        const auto* onFoot = h.as<sim::OnFoot>();
        return onFoot != nullptr
                   ? wordFor(onFoot->stride, {"still", "starting", "moving", "skidding", "landing", "strafing"})
                   : "none";
    });
    add("Stick", [](const Human& h) {
        return fmt::format("{:.2f} toward {:.2f}, {:.2f}", h.intent.travel, h.intent.direction.x, h.intent.direction.y);
    });
    add("Command", [](const Human& h) { return commandWord(h.intent.command); });
    add("Brain's speed", [](const Human& h) { return h.intent.speed; });
    add("Ground normal", &Human::groundNormal);
    add("Ground material", &Human::groundMaterial);
    add("Frozen", [](const Human& h) { return h.traits.frozen; });

    add.group = "Animation";
    add("Clip", [](const World& w, const Human& h) {
        return fmt::format("{} {}", static_cast<int>(h.animation.clip), w.clip(h.animation.clip).name);
    });
    add("State", [](const Human& h) { return sim::stateNames[h.state.index()]; });
    add("Time", [](const World& w, const Human& h) {
        return fmt::format("{:.1f} of {} steps", h.animation.time, w.clip(h.animation.clip).length);
    });
    add("Rate", [](const Human& h) { return h.animation.speed; });
    add("Previous clip", [](const World& w, const Human& h) { return w.clip(h.animation.previous).name; });
    add("Blend", [](const Human& h) { return h.animation.weight(); });
}

void addFlagsAndMeters(Fields& fields) {
    FieldAdder<Human> add{fields, "State flags"};
    add("Switches", [](const Human& h) {
        auto on = bindings::traitNames | std::views::filter([&](const auto& trait) { return h.traits.*trait.field; });
        return listOf(std::vector(on.begin(), on.end()), [](const auto& trait) { return trait.name; });
    });
    add("In action", &Human::inAction);
    add("In a stance", &Human::inStance);
    add("Lying", &Human::lying);
    add("Hurt", &sim::isHurt);
    add("State age", &Human::stateAge);
    add("State length", &Human::stateLength);

    add.group = "Meters";
    const auto outOf = [](int value, int most) { return fmt::format("{} / {}", value, most); };
    add("Health", [=](const Human& h) { return outOf(h.health, h.maxHealth); });
    add("Stamina", [=](const World& w, const Human& h) { return outOf(h.stamina.value, w.typeOf(h).stamina); });
    add("Power", [=](const World& w, const Human& h) { return outOf(h.power.value, sim::powerMaximum(w, h)); });
    add("Rage", [=](const World& w, const Human& h) {
        return h.isPlayer() ? outOf(w.players[h.port].rage.meter.value, w.typeOf(h).rage) : "none";
    });
    add("Money", &Human::money);
}

void addBrain(Fields& fields) {
    const FieldAdder<Human> add{fields, "AI"};
    const auto stepsUntil = [](const World& w, std::uint32_t step) { return step - std::min(step, w.stepCount); };
    add("Mood", [](const World& w, const Human& h) {
        return h.traits.brainOff || w.gangs[h.gang].suspended ? "resting"
               : h.traits.pacifist || h.traits.brainDead      ? "peaceful"
                                                              : "ready to fight";
    });
    add("Goals", [](const Human& h) {
        return listOf(h.brain.goals | std::views::reverse,
                      [](const sim::Goal& goal) { return sim::goalNames[goal.index()]; });
    });
    add("Actions", [](const Human& h) { return listOf(h.brain.actions | std::views::reverse, commandWord); });
    add("Target", &Human::target);
    add("Enemies", [](const World& w, const Human& h) { return titlesOf(w, h.brain.enemies); });
    add("Attack slots", [](const World& w, const Human& h) { return titlesOf(w, h.attackers); });
    add("Alert range", [](const Human& h) { return h.brain.alertRange; });
    add("Sight range", [](const Human& h) { return h.brain.sightRange; });
    add("Steps to next attack", [=](const World& w, const Human& h) { return stepsUntil(w, h.brain.nextAttack); });
    add("Steps to next scan", [=](const World& w, const Human& h) { return stepsUntil(w, h.brain.nextScan); });
    add("Destination", [](const Human& h) { return h.brain.route.destination; });
}

void addPhysicsAndCombat(Fields& fields) {
    FieldAdder<Human> add{fields, "Physics"};
    add("Walking sphere", [](const World& w, const Human& h) { return sim::walkingSphere(w, h).radius; });
    add("Capsule", &sim::capsuleRadius);
    add("Air sphere", [](const World& w, const Human& h) { return sim::airSphere(w, h).radius; });
    add("Contacts", [](const Human& h) {
        return listOf(h.contacts, [](Vec2 n) { return fmt::format("({:.2f}, {:.2f})", n.x, n.y); });
    });
    add("Blocked by", &Human::blockedBy);
    add("Airborne updates", [](const Human& h) { return h.is<sim::Airborne>() ? h.stateAge : 0; });
    add("Climb", [](const Human& h) {
        const auto* climb = h.as<sim::Climbing>();
        return climb == nullptr ? "none"
                                : fmt::format("{}, {:.2f} m, phase {}",
                                              wordFor(climb->kind, {"fence", "short fence", "wall", "short wall"}),
                                              climb->top, climb->phase);
    });

    add.group = "Combat";
    add("Mode", [](const Human& h) { return h.inStance() ? "stance" : "free"; });
    add("Attack",
        [](const World& w, const Human& h) { return h.is<sim::Attacking>() ? w.clip(h.animation.clip).name : "none"; });
    add("Blocking", &Human::is<sim::Blocking>);
    add("Locked on", &Human::target);
    add("Holding", [](const Human& h) { return h.is<sim::Holding>() ? h.as<sim::Holding>()->victim : Handle::None; });
    add("Grabbed by", [](const Human& h) { return h.is<sim::Held>() ? h.as<sim::Held>()->holder : Handle::None; });
    add("Weapon", &Human::item);
    add("Hits of this attack",
        [](const Human& h) { return h.is<sim::Attacking>() ? h.as<sim::Attacking>()->struck.size() : 0; });
}

/// Adds what every object has, and gives the adder for its own group.
template <typename Thing>
FieldAdder<Thing> addObjectBasics(Fields& fields) {
    FieldAdder<Thing> add{fields, "Identity"};
    add("Handle", [](const Thing& thing) { return plain(thing.handle); });
    add("Name", &Thing::handle);
    add.group = "Transform";
    add("Position", &Thing::position);
    if constexpr (requires { &Thing::heading; }) {
        add("Heading", [](const Thing& thing) { return degrees(thing.heading); });
    }
    add.group = "Object";
    if constexpr (!std::is_same_v<Thing, sim::Item> && !std::is_same_v<Thing, sim::TagWall>) {
        add("Triangles", [](const World& w, const Thing& thing) {
            return std::ranges::count(w.collision.added(), thing.handle, &sim::Collision::Added::owner);
        });
    }
    return add;
}

void addPanel(Fields& fields) {
    using sim::Panel;
    const auto add = addObjectBasics<Panel>(fields);
    add("Class", [](const Panel& p) { return wordFor(p.kind, {"door", "barrier", "pane"}); });
    add("Size", [](const Panel& p) { return fmt::format("{:.2f} x {:.2f} m", p.size.x, p.size.y); });
    add("State", [](const Panel& p) { return wordFor(p.door, {"closed", "opening", "open", "closing"}); });
    add("Angle", [](const Panel& p) { return degrees(p.angle); });
    add("Hitpoints", [](const Panel& p) { return fmt::format("{} / {}", p.hitpoints, p.maxHitpoints); });
    add("Broken", &Panel::broken);
    add("Locked", &Panel::locked);
    add("Alarm", &Panel::alarmed);
}

void addItem(Fields& fields) {
    const auto add = addObjectBasics<sim::Item>(fields);
    add("Kind", [](const sim::Item& item) { return itemNames[static_cast<std::size_t>(item.kind)]; });
    add("State", [](const sim::Item& item) { return wordFor(item.state, {"lying", "held", "flying"}); });
    add("Owner", &sim::Item::owner);
    add("Velocity", &sim::Item::velocity);
    add("Value", &sim::Item::value);
    add("Hidden", &sim::Item::hidden);
}

std::map<sim::EntityKind, Fields> makeFields() {
    std::map<sim::EntityKind, Fields> byKind;
    for (const auto addGroups :
         {addIdentityAndTransform, addLocomotionAndAnimation, addFlagsAndMeters, addBrain, addPhysicsAndCombat}) {
        addGroups(byKind[sim::EntityKind::Human]);
    }
    addPanel(byKind[sim::EntityKind::Panel]);
    addItem(byKind[sim::EntityKind::Item]);
    addObjectBasics<sim::Car>(byKind[sim::EntityKind::Car])("Stereo", &sim::Car::hasStereo);
    addObjectBasics<sim::TagWall>(byKind[sim::EntityKind::TagWall])("Painted", &sim::TagWall::painted);
    addObjectBasics<sim::Obstacle>(byKind[sim::EntityKind::Obstacle]);
    return byKind;
}

bool hasGroup(const Human& human, std::string_view group) {
    if (group == "AI") {
        return human.role == sim::Role::Ai;
    }
    return human.role != sim::Role::Target || (group != "Locomotion" && group != "State flags" && group != "Physics");
}

} // namespace

std::vector<const EntityField*> fieldsOf(const World& world, Handle handle) {
    static const auto byKind = makeFields();
    std::vector<const EntityField*> found;
    const auto* human = world.find<Human>(handle);
    if (const auto fields = byKind.find(world.handles.find(handle).kind); fields != byKind.end()) {
        for (const EntityField& field : fields->second) {
            if (human == nullptr || hasGroup(*human, field.group)) {
                found.push_back(&field);
            }
        }
    }
    return found;
}

Value readField(const World& world, Handle handle, std::string_view group, std::string_view label) {
    for (const EntityField* field : fieldsOf(world, handle)) {
        if (field->label == label && field->group == group) {
            return field->read(world, handle);
        }
    }
    return {};
}

} // namespace stillwell::pages
