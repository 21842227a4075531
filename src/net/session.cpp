// Hosting, joining and parting. The frames between are in session_play.cpp.
#include "net/session.h"

#include "timeline/replay/event_text.h"
#include "timeline/replay/replay_writer.h"

namespace stillwell::net {

Result<> Session::host() {
    if (online()) {
        return fail("this run is {} already; disconnect first", isGuest() ? "a guest" : "hosting");
    }
    const std::string code = joinCodeEssence(settings.code).empty() ? makeJoinCode() : settings.code;
    return Link::host({settings.listen, settings.port}, code, with_.edition().version).map([&](auto link) {
        madeCode_ = std::exchange(settings.code, code) != code ? code : madeCode_;
        const bool given = code != madeCode_;
        link_ = std::move(link);
        settings.port = link_->port();
        state_ = State::Waiting;
        keptEvidence_ = false;
        // A code that the user chose may be one that he uses elsewhere, and a log is often passed on.
        with_.say(Severity::Info, fmt::format("hosting on port {}, with {}", settings.port,
                                              given ? "the join code that was given" : "the join code " + code));
    });
}

Result<> Session::join() {
    if (online()) {
        return fail("this run is {} already; disconnect first", isGuest() ? "a guest" : "hosting");
    }
    if (joinCodeEssence(settings.code).empty()) {
        return fail("joining needs the join code that the host shows; give it with --join-code or on the Network page");
    }
    return parseAddress(settings.address, settings.port)
        .and_then([&](const Address& address) { return Link::join(address, settings.code, with_.edition().version); })
        .map([&](auto link) {
            link_ = std::move(link);
            state_ = State::Calling;
            keptEvidence_ = false;
            with_.say(Severity::Info, status());
        });
}

void Session::disconnect() {
    if (online()) {
        post(Farewell{});
        link_.reset();
        part(std::nullopt, Severity::Info, "disconnected");
    }
}

void Session::post(const Message& message) {
    link_->send(encode(message), std::holds_alternative<Pulse>(message) ? Delivery::Quick : Delivery::Sure,
                settings.simulated, with_.clock());
}

void Session::part(const std::optional<Farewell>& farewell, Severity severity, const std::string& reason) {
    if (farewell) {
        post(*farewell);
    }
    if (isGuest() || !link_) {
        link_.reset();
    } else {
        link_->hangUp();
    }
    state_ = link_ ? State::Waiting : State::Offline;
    introduced_ = false;
    otherName_.reset();
    catchUp_.reset();
    play_.reset();
    pace_ = {};
    editBytes_ = 0;
    with_.say(severity, reason);
}

void Session::takeMessages() {
    try {
        for (std::optional<std::string> bytes; link_ && !catchUp_ && (bytes = link_->nextMessage());) {
            Message message = decode(*bytes, isGuest());
            if (const auto* farewell = std::get_if<Farewell>(&message)) {
                takeFarewell(*farewell);
            } else if (const auto* pulse = std::get_if<Pulse>(&message); pulse == nullptr) {
                isGuest() ? takeAsGuest(std::move(message)) : takeAsHost(std::move(message));
            } else if (play_) {
                play_->take(*pulse);
                pace_.hear(*pulse, with_.clock());
            }
        }
    } catch (const Malformed& fault) {
        part(Farewell{Farewell::Cause::Malformed}, Severity::Warning,
             fmt::format("closed the link, because a malformed packet came: {}", fault.what()));
    }
    if (link_ && !catchUp_ && link_->ending()) {
        const std::string& ending = *link_->ending();
        state_ == State::Calling
            ? part(std::nullopt, Severity::Error, fmt::format("cannot join {}: {}", settings.address, ending))
            : part(std::nullopt, Severity::Warning,
                   fmt::format("the {} is gone: {}; playing on alone", isGuest() ? "host" : "guest", ending));
    }
}

void Session::takeFarewell(const Farewell& farewell) {
    const std::string who =
        fmt::format("the {}{}", isGuest() ? "host" : "guest", otherName_ ? ", " + *otherName_ + "," : "");
    switch (farewell.cause) {
    case Farewell::Cause::Left: return part(std::nullopt, Severity::Info, who + " has left; playing on alone");
    case Farewell::Cause::CannotFollow:
        return part(std::nullopt, Severity::Warning, who + " could not make the same game of this one's replay");
    case Farewell::Cause::TooFarBehind:
        return part(std::nullopt, Severity::Warning, who + " closed the link, as this machine fell too far behind");
    case Farewell::Cause::Malformed:
        return part(std::nullopt, Severity::Warning, who + " closed the link, as a malformed packet reached it");
    case Farewell::Cause::Differs: return part(std::nullopt, Severity::Error, differenceText(farewell));
    }
}

std::string Session::differenceText(const Farewell& difference) {
    // Once only, or a guest could fill the disk by coming back.
    return fmt::format("the two games differ at step {}, in {}, so each plays on alone{}", difference.step,
                       timeline::partsText(difference.parts),
                       std::exchange(keptEvidence_, true) ? "" : "; " + with_.keepEvidence());
}

void Session::takeAsHost(Message message) {
    if (play_) {
        throw Malformed("it is a second introduction");
    }
    admitGuest(std::get<Introduction>(message));
}

void Session::admitGuest(const Introduction& guest) {
    const timeline::Edition edition = with_.edition();
    post(Introduction{settings.name, edition});
    if (const std::string difference = editionDifference(edition, guest.edition, "the guest"); !difference.empty()) {
        part(std::nullopt, Severity::Warning, fmt::format("refused {}: {}", guest.name, difference));
        return;
    }
    with_.timeline.cutFuture();
    post(Welcome{timeline::replayText(with_.timeline)});
    otherName_ = guest.name;
    play_.emplace(with_.timeline, true, with_.perform);
    state_ = State::Hosting;
    with_.onShared();
    with_.say(Severity::Info,
              fmt::format("{} has joined from {}, at step {}", guest.name, link_->peerAddress(), with_.timeline.now()));
}

void Session::takeAsGuest(Message message) {
    const Overloaded take{
        [&](const Introduction& host) {
            if (std::exchange(otherName_, host.name)) {
                throw Malformed("it is a second introduction");
            }
            if (const std::string other = editionDifference(with_.edition(), host.edition, "the host");
                !other.empty()) {
                part(std::nullopt, Severity::Error,
                     fmt::format("cannot join {}: {}; both need the same version, --disc and --mod", settings.address,
                                 other));
            }
        },
        [&](const Welcome& welcome) { beginHostsGame(welcome); },
        [&](HostEdit& edit) {
            editBytes_ += sizeof(timeline::Entry) + timeline::editText(edit.step, edit.edit).size();
            if (!play_ || editBytes_ > timeline::maxReplayBytes) {
                throw Malformed(play_ ? "its edit is over the limit for one game" : "it comes before the welcome");
            }
            play_->take(std::move(edit));
        },
        [&](const HostCheck& check) { play_ ? play_->take(check) : throw Malformed("it comes before the welcome"); },
        [](const auto& /*takenEarlier*/) {}};
    std::visit(take, message);
}

void Session::beginHostsGame(const Welcome& welcome) {
    if (state_ != State::Calling || !otherName_) {
        throw Malformed("it is a welcome out of turn");
    }
    auto replay = timeline::parseReplay(welcome.replay, "the host's replay");
    const Result<> begun = replay.and_then([&](const timeline::Replay& read) {
        return timeline::contentFor(read.opening, with_.content).and_then([&](const auto& content) {
            with_.beforeReplacing();
            return with_.timeline.beginAgain(read.opening, content);
        });
    });
    if (begun) {
        with_.timeline.effects().clear();
        state_ = State::CatchingUp;
        with_.onShared();
    }
    const Result<> playing = begun.and_then([&] {
        return catchUp_.emplace(std::move(*replay), with_.edition(), [] { return false; }).begin(with_.timeline);
    });
    if (!playing) {
        part(Farewell{Farewell::Cause::CannotFollow}, Severity::Error,
             fmt::format("cannot join {}: {}", settings.address, printable(playing.error().message)));
    }
}

std::string Session::status() const {
    switch (state_) {
    case State::Offline: return "offline";
    case State::Waiting: return fmt::format("hosting on port {}, waiting for a guest", link_->port());
    case State::Hosting: return fmt::format("connected: hosting {} on port {}", *otherName_, link_->port());
    case State::Calling: return fmt::format("joining {}", settings.address);
    case State::CatchingUp:
        return fmt::format("catching up with {}: step {} of {}", *otherName_, with_.timeline.now(),
                           catchUp_ ? catchUp_->replay().end : pace_.lastStep());
    case State::Joined: break;
    }
    return fmt::format("connected: guest of {}{}", *otherName_, pace_.paused() ? ", who has paused" : "");
}

std::vector<std::string> Session::players() const {
    const std::string self = settings.name + " (you)";
    if (!otherName_) {
        return {"1: " + self};
    }
    const std::string other = fmt::format("{} ({})", *otherName_, link_->peerAddress());
    return {"1: " + (isGuest() ? other : self), "2: " + (isGuest() ? self : other)};
}

} // namespace stillwell::net
