#pragma once

#include "assets/artwork.h"
#include "ui/hud/hud_frame.h"

namespace stillwell::ui {

/// Later kinds are drawn above earlier ones.
enum class BlipKind : std::uint8_t { Neutral, Warrior, Hostile, Police, Player, Secondary, Objective };

struct Blip {
    std::uint32_t id = 0;
    ObjectId object = 0;
    BlipKind kind = BlipKind::Objective;
    int layer = 0; ///< An object has one blip on each layer at most.
    SpriteWord icon = 0;
    float scale = 0.7F;
    Color color = white;
    bool locked = false;
    bool flashes = false;
    std::int64_t age = 0; ///< Updates.

    // The game keeps these up to date.
    Vec3 position{};
    int markedSteps = 0;                 ///< Left since he last had the Warriors for enemies.
    std::optional<SpriteWord> stateIcon; ///< Stands in for `icon` while a Warrior is cuffed or knocked out.
    STILLWELL_FIELDS(id, object, kind, layer, icon, scale, color, locked, flashes, age, position, markedSteps,
                     stateIcon)

    /// Tries the icon and the scale, which a lock refuses, and only then stores the lock. Scales multiply.
    void setIcon(SpriteWord newIcon, float factor, bool lock);
};

/// What both radars mark.
struct Blips {
    static constexpr std::size_t capacity = 128;
    static constexpr int markSteps = 300;

    std::vector<Blip> all; ///< In drawing order.
    std::uint32_t lastId = 0;
    STILLWELL_FIELDS(all, lastId)

    /// Replaces the object's blip on each layer that this kind has. Null if the radar is full.
    Blip* add(ObjectId object, BlipKind kind, Vec3 position);
    /// The object's blip on the first layer, or null.
    Blip* find(ObjectId object);
    void removeObject(ObjectId object);
    /// False if there is no such blip.
    bool removeItem(std::uint32_t id);

    void update();
};

} // namespace stillwell::ui
