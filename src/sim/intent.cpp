#include "sim/intent.h"

namespace stillwell::sim {
namespace {

/// Both are down, and one of them has just gone down.
bool chordStruck(const Pad& pad, Button first, Button second) {
    return pad.held(first) && pad.held(second) && pad.pressed(first | second);
}

Command combinationOf(const Pad& pad, bool running) {
    if (chordStruck(pad, L1, R1)) {
        return Command::Rage;
    }
    if (running && pad.held(L2) && pad.pressed(Cross | Square)) {
        return pad.pressed(Cross) ? Command::Charge : Command::Dive;
    }
    if (chordStruck(pad, Circle, Cross)) {
        return Command::StrongGrapple;
    }
    return pad.pressed(Square) && pad.held(Cross) ? Command::Special : Command::None;
}

Command pressOf(const Pad& pad) {
    if (pad.pressed(Square)) {
        return Command::Light;
    }
    if (pad.pressed(Triangle)) {
        return Command::Action;
    }
    if (pad.pressed(DpadRight)) {
        return Command::Flash;
    }
    return pad.pressed(R1) ? Command::SwapGrip : Command::None;
}

} // namespace

Command CommandReader::read(const Pad& pad, int historyHold, bool running) {
    // Cross waits this long for a second button before it counts alone.
    constexpr int longHold = 4;
    const bool circleTapped = pad.released(Circle) && circleSamples < historyHold;
    const bool crossTapped = pad.released(Cross) && crossSamples < longHold;
    circleSamples = pad.held(Circle) ? circleSamples + 1 : 0;
    crossSamples = pad.held(Cross) ? crossSamples + 1 : 0;

    const Command combination = combinationOf(pad, running);
    const Command press = pressOf(pad);
    if (crossTapped || crossSamples == longHold) {
        return Command::Heavy;
    }
    if (circleTapped) {
        return Command::Grab;
    }
    if (combination != Command::None) {
        return combination;
    }
    return press == Command::None && circleSamples == historyHold ? Command::Tackle : press;
}

} // namespace stillwell::sim
