#pragma once

#include "base/geometry.h"

#include <array>
#include <cstddef>
#include <vector>

namespace stillwell::content::keying {

/// What a key sets. The controls from `Hand` on exist once a side. docs/animation.md gives their meanings.
enum class Control : std::uint8_t {
    At,
    Hips,
    Chest,
    Head,
    Hand,      ///< From the shoulder, turning with the chest.
    HandPoint, ///< In model space.
    HandPin,   ///< x: how far `HandPoint` rules over `Hand`, 0 to 1.
    Elbow,
    Fist,
    Aim,
    Foot,
    Ankle,
    Knee,
};

enum class Side : std::uint8_t { Left, Right };

inline constexpr std::array bothSides{Side::Left, Side::Right};

constexpr Side otherSide(Side side) {
    return side == Side::Left ? Side::Right : Side::Left;
}

/// The sign of x on that side of the body.
constexpr float outward(Side side) {
    return side == Side::Left ? -1 : 1;
}

/// One `name=value` of a key or a named pose.
struct PoseEdit {
    Control control = Control::At;
    Side side = Side::Left;
    Vec3 value{};
    bool adds = false;

    /// The same edit seen in a mirror.
    [[nodiscard]] PoseEdit mirrored() const;
};

/// A whole body in the terms that an animator uses.
struct KeyPose {
    static constexpr std::size_t centralCount = static_cast<std::size_t>(Control::Hand);
    static constexpr std::size_t sidedCount = static_cast<std::size_t>(Control::Knee) + 1 - centralCount;

    std::array<Vec3, centralCount + 2 * sidedCount> values{};

    Vec3& operator()(Control control, Side side = Side::Left) { return values[slot(control, side)]; }
    Vec3 operator()(Control control, Side side = Side::Left) const { return values[slot(control, side)]; }

    /// Upright with the arms hanging: what a clip's first key edits.
    static KeyPose standing();

    void apply(const PoseEdit& edit);
    [[nodiscard]] KeyPose mirrored() const;

private:
    static constexpr std::size_t slot(Control control, Side side) {
        const auto index = static_cast<std::size_t>(control);
        return index >= centralCount && side == Side::Right ? index + sidedCount : index;
    }
};

} // namespace stillwell::content::keying
