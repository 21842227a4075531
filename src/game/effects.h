#pragma once

#include "base/geometry.h"
#include "base/log.h"

#include <map>
#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace stillwell::game {

struct LogLine {
    Severity severity = Severity::Info; ///< Info is a script's `print`.
    std::string text;
};

struct PlaySound {
    std::string name;
    std::optional<Vec3> position; ///< None for a sound of the interface.
    float volume = 1;
};

/// One line of `--script-trace`.
struct TraceLine {
    std::string text;
};

/// Never performed for a replay or for another machine's game.
struct SaveProfile {
    int slot = 0;
    std::string text; ///< As game/profile/profile_text.h writes it. Empty deletes the profile.
};

/// Asks for the profiles to be read again. They come back as `Dev.PutProfile` edits.
struct ReloadProfiles {};

struct Vibrate {
    int port = 0;
    float strength = 1; ///< 0 to 1.
    int milliseconds = 0;
};

using Effect = std::variant<LogLine, PlaySound, TraceLine, SaveProfile, ReloadProfiles, Vibrate>;

/// How often each binding that is a stub, or is missing, has been called. By its id.
using IdleCalls = std::map<int, std::int64_t>;

/// What a game asks the outside world to do. Whoever steps the game performs these once, and then clears them.
class Effects {
public:
    void add(Effect effect);
    void countIdleCall(int binding) { ++idleCalls_[binding]; }
    void countIdleCalls(const IdleCalls& more);
    void clear();
    [[nodiscard]] const std::vector<Effect>& list() const { return list_; }
    [[nodiscard]] const IdleCalls& idleCalls() const { return idleCalls_; }

private:
    std::vector<Effect> list_;
    IdleCalls idleCalls_;
    std::size_t bytes_ = 0;
};

} // namespace stillwell::game
