// The half of Session that runs frames.
#include "net/session.h"

namespace stillwell::net {
namespace {

/// How far a guest may be from the host's step before it does something about it, and before it does so at once.
constexpr std::int64_t slightDrift = 2;
constexpr std::int64_t wideDrift = 8;
/// A guest's pad that is later than this would take the host too long to go back for.
constexpr std::int64_t longestLag = 30 * stepsPerSecond;
constexpr std::int64_t longestCatchingUp = 600 * stepsPerSecond;

/// Catching up is cut into pieces, so that the window and the link stay alive.
class TimeSlice {
public:
    [[nodiscard]] bool over() const { return std::chrono::steady_clock::now() > end_; }

private:
    std::chrono::steady_clock::time_point end_ = std::chrono::steady_clock::now() + std::chrono::milliseconds(100);
};

} // namespace

void Session::idle() {
    if (!link_) {
        return;
    }
    link_->pump(with_.clock());
    if (isGuest() && link_->open() && !std::exchange(introduced_, true)) {
        post(Introduction{settings.name, with_.edition()});
        link_->pump(with_.clock());
    }
}

void Session::receive(const PadSample& own) {
    if (!link_) {
        return;
    }
    ++frames_;
    ownPad_ = own;
    idle();
    for (const std::string& note : link_->takeNotes()) {
        with_.say(Severity::Warning, note);
    }
    takeMessages();
    if (catchUp_) {
        followReplay();
        takeMessages();
    }
    if (play_) {
        isGuest() ? keepAbreast() : play_->runTo(with_.timeline.now(), ownPad_);
        compareGames();
    }
}

void Session::followReplay() {
    timeline::Timeline& timeline = with_.timeline;
    for (const TimeSlice slice; !catchUp_->ended(timeline) && !slice.over(); timeline.effects().clear()) {
        if (const Result<> same = catchUp_->step(timeline); !same) {
            part(Farewell{Farewell::Cause::CannotFollow}, Severity::Error,
                 fmt::format("cannot join {}: {}", settings.address, same.error().message));
            return;
        }
    }
    timeline.effects().clear();
    if (catchUp_->ended(timeline)) {
        catchUp_.reset();
        play_.emplace(timeline, false, with_.perform);
    }
}

void Session::runTowards(std::int64_t step, const PadSample& own) {
    const TimeSlice slice;
    do {
        play_->runTo(std::min(step, with_.timeline.now() + stepsPerSecond), own);
    } while (with_.timeline.now() < step && !slice.over());
}

void Session::keepAbreast() {
    const std::int64_t known = play_->heardUntil();
    if (state_ == State::CatchingUp) {
        // Port 2 stays empty until the guest is there to see it.
        runTowards(known, unplugged);
        if (pace_.heard() && with_.timeline.now() + wideDrift >= pace_.lastStep()) {
            state_ = State::Joined;
            with_.say(Severity::Info, fmt::format("joined {} at step {}", *otherName_, with_.timeline.now()));
        }
        return;
    }
    // After a pause, the steps that the guest had played beyond it stand.
    const std::int64_t own = play_->playedUntil();
    const std::int64_t behind = with_.paced ? pace_.presentStep(with_.clock()) - own : 0;
    const std::int64_t next = behind > wideDrift ? std::max(own + 1, known) : own + (behind > slightDrift ? 1 : 0);
    runTowards(pace_.paused() ? known : next, ownPad_);
}

void Session::catchUp() {
    if (state_ == State::Joined) {
        while (with_.timeline.now() < play_->heardUntil()) {
            runTowards(play_->heardUntil(), ownPad_);
            idle();
        }
        send(false);
    }
}

bool Session::holdsStep() const {
    if (state_ != State::Joined) {
        return isGuest();
    }
    constexpr int gentleHolding = 4; // One frame in so many.
    const std::int64_t ahead = with_.paced ? with_.timeline.now() - pace_.presentStep(with_.clock()) : 0;
    return pace_.paused() || ahead > wideDrift || (ahead > slightDrift && frames_ % gentleHolding == 0);
}

void Session::step(const PadSample& own) {
    play_->runTo(with_.timeline.now() + 1, own);
}

void Session::send(bool paused) {
    if (play_) {
        Pulse pulse = play_->pulse();
        pulse.paused = paused;
        pace_.stamp(pulse, with_.clock());
        post(pulse);
    }
    idle();
}

void Session::compareGames() {
    if (isGuest()) {
        if (const auto difference = play_->findDifference()) {
            part(difference, Severity::Error, differenceText(*difference));
        }
        return;
    }
    while (const auto check = play_->nextCheck()) {
        post(*check);
    }
    // One that is still catching up on a long game has said nothing yet, and predicting it costs nothing.
    const std::int64_t allowed = with_.timeline.game().pads[1].now.connected ? longestLag : longestCatchingUp;
    if (with_.paced && with_.timeline.now() - play_->heardUntil() > allowed) {
        part(Farewell{Farewell::Cause::TooFarBehind}, Severity::Warning,
             fmt::format("dropped {}, whose machine fell {} s behind", *otherName_, allowed / stepsPerSecond));
    }
}

Result<lua::Values> Session::apply(const game::Edit& edit) {
    if (!isGuest()) {
        post(HostEdit{with_.timeline.now(), edit});
        idle();
        return play_->apply(edit);
    }
    auto results = with_.timeline.look(edit);
    if (!results) {
        return fail("only the host can change the game while connected; a guest's Lua may only look");
    }
    return std::move(*results);
}

} // namespace stillwell::net
