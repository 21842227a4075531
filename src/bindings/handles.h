#pragma once

#include "game/game.h"

namespace stillwell::bindings {

/// The refusal for a handle that names nothing of the kind that a binding needs, such as "human".
inline tl::unexpected<Error> staleHandle(sim::Handle handle, std::string_view kind = "object") {
    if (handle == sim::Handle::None || handle == sim::Handle{0}) {
        return fail("it needs the handle of some {}, and got none", kind);
    }
    return fail("handle {} names no {}, or one that is gone", static_cast<std::uint32_t>(handle), kind);
}

inline bool exists(const game::Game& game, sim::Handle handle) {
    return game.world.handles.find(handle).kind != sim::EntityKind::None;
}

} // namespace stillwell::bindings
