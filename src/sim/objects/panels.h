#pragma once

#include "sim/world.h"

// Doors, barriers and panes.
namespace stillwell::sim {

Result<Handle> addPanel(World& world, PanelKind kind, const PanelPlacement& placement);

/// Swings a door away from a point, locked or not.
void openDoor(World& world, Panel& door, Vec3 from);
void closeDoor(Panel& door);
/// As a person would: a locked door only rattles.
void tryDoor(World& world, Panel& door, const Human& human);

/// Each takes 6 more hitpoints than the one before, from 4.
enum class PanelBlow : std::uint8_t { Plain, ThrownItem, MovingAttack, ThrownBody };

void strikePanel(World& world, Panel& panel, PanelBlow blow, Handle attacker);
void breakPanel(World& world, Panel& panel, Handle attacker);

/// The point of its bottom edge, short of the ends, that is nearest to another.
Vec3 nearestOnPanel(const Panel& panel, Vec3 point);

void updateDoors(World& world);

} // namespace stillwell::sim
