#pragma once

#include <cstdint>
#include <string_view>

namespace stillwell::lua {
class Call;
class CallObserver;
} // namespace stillwell::lua

namespace stillwell::game {

class Game;

/// Is told what a game is doing, for profiles and traces. It may read a clock, and so must never change the game.
class Probe {
public:
    enum class Span : std::uint8_t {
        Zone,   ///< A part of the engine.
        Script, ///< A callback or a script's main chunk.
    };

    virtual ~Probe() = default;
    /// Spans nest.
    virtual void enter(Span kind, std::string_view name) = 0;
    virtual void leave() = 0;
    /// `id` is the binding's in the script API. True asks for `bindingReturned`, which comes unless the call raises.
    virtual bool bindingCalled(int id, const Game& game, const lua::Call& call) = 0;
    virtual void bindingReturned(int id, const Game& game, const lua::Call& call) = 0;

    /// Spans are reported only while this is set, so that they cost nothing otherwise.
    bool timing = false;
    /// Is told of every Lua function while it is set.
    lua::CallObserver* callObserver = nullptr;
};

/// Ties a probe to one game. A copy of that game may outlive the probe, and so has none; a game that is assigned
/// another's state keeps its own.
class ProbeLink {
public:
    ProbeLink() = default;
    ProbeLink(const ProbeLink& /*other*/) {}
    ProbeLink(ProbeLink&&) = default;
    ProbeLink& operator=(const ProbeLink& /*other*/) { return *this; } // NOLINT(bugprone-unhandled-self-assignment)
    ~ProbeLink() = default;

    void attach(Probe* probe) { probe_ = probe; }
    operator Probe*() const { return probe_; }
    Probe* operator->() const { return probe_; }

private:
    Probe* probe_ = nullptr;
};

/// Reports a span for as long as it lives.
class Timed {
public:
    Timed(Probe* probe, std::string_view name, Probe::Span kind = Probe::Span::Zone)
        : probe_(probe != nullptr && probe->timing ? probe : nullptr) {
        if (probe_ != nullptr) {
            probe_->enter(kind, name);
        }
    }
    Timed(const Timed&) = delete;
    Timed& operator=(const Timed&) = delete;
    ~Timed() {
        if (probe_ != nullptr) {
            probe_->leave();
        }
    }

private:
    Probe* probe_;
};

} // namespace stillwell::game
