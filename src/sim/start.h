#pragma once

#include "assets/level.h"
#include "sim/world.h"

namespace stillwell::sim {

/// Where `--start` puts player 1 and his camera. Angles are in degrees.
struct StartPose {
    Vec3 position{};
    float heading = 0;
    std::optional<float> cameraDistance;
    std::optional<float> cameraYaw;
};

struct StartOptions {
    std::string spawn;             ///< Empty for the level's first.
    std::optional<StartPose> pose; ///< In place of the spawn.
    int brawl = 0;                 ///< Fighters in two gangs who fight each other without end.
    std::uint64_t seed = 0;
    Tunables tunables;
    bool withPlayer = true; ///< Off when a script will make him.
    bool sandbox = true;
};

/// A world with everything that the level places. Player 1 is of the first type.
Result<World> makeWorld(const Level& level, std::shared_ptr<const AnimationSet> animations,
                        std::vector<CharacterType> types, const StartOptions& options = {});

/// Adds fighters in two new, hostile gangs on the ground that can be walked to from a point.
Result<> addBrawl(World& world, Vec3 centre, int count);

} // namespace stillwell::sim
