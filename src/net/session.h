#pragma once

#include "net/link/link.h"
#include "net/pace.h"
#include "net/shared_play.h"
#include "timeline/replay/replay_player.h"

namespace stillwell::net {

/// What a session needs of the program.
struct Surroundings {
    timeline::Timeline& timeline;
    std::shared_ptr<const Content> content; ///< As the command line gave it. A host's game is begun on this.
    /// With the mods as they are now, since the host may have saved some of their files.
    std::function<timeline::Edition()> edition;
    /// Whether frames come 30 to the second. If so, a guest keeps its steps abreast of the host's.
    bool paced = true;
    std::function<Milliseconds()> clock;
    EffectLedger::Perform perform;
    std::function<void(Severity, const std::string&)> say;
    /// A guest's own timeline is about to go.
    std::function<void()> beforeReplacing;
    /// A host has taken a guest, or a guest's timeline has become the host's.
    std::function<void()> onShared;
    /// The two games differ. Writes this side's replay, and says where.
    std::function<std::string()> keepEvidence;
};

/// What the user types.
struct Settings {
    std::string name = "Player";
    std::string address = "127.0.0.1"; ///< To join, with a port if that is not `port`.
    std::string listen;                ///< Empty is all of this machine's addresses.
    int port = defaultPort;
    std::string code; ///< A host that has none makes one.
    Conditions simulated;
};

/// Network play for two. Until `host` or `join` it has no socket.
///
/// Each frame: `receive`; then, unless it `holdsStep` or the host is paused, `step`; then `send`.
class Session {
public:
    enum class State : std::uint8_t { Offline, Waiting, Hosting, Calling, CatchingUp, Joined };

    explicit Session(Surroundings surroundings) : with_(std::move(surroundings)) {}
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;
    ~Session() = default;

    Result<> host();
    Result<> join();
    void disconnect();

    /// `own` is for any steps that a guest must run to keep up.
    void receive(const PadSample& own);
    /// Whether a guest is to let this frame go by.
    [[nodiscard]] bool holdsStep() const;
    void step(const PadSample& own);
    void send(bool paused);
    /// Brings a guest that is behind up to the host's last known step.
    void catchUp();
    /// Keeps the link alive between frames. It changes no game.
    void idle();
    /// While `sharing`. A guest can only look.
    Result<lua::Values> apply(const game::Edit& edit);

    [[nodiscard]] State state() const { return state_; }
    [[nodiscard]] bool online() const { return state_ != State::Offline; }
    [[nodiscard]] bool isGuest() const { return state_ >= State::Calling; }
    /// Whether the timeline is the session's to move.
    [[nodiscard]] bool sharing() const { return state_ >= State::Hosting; }
    [[nodiscard]] bool hostHasPaused() const { return isGuest() && pace_.paused(); }
    [[nodiscard]] std::string status() const;
    /// A line for each.
    [[nodiscard]] std::vector<std::string> players() const;
    [[nodiscard]] float ping() const { return pace_.ping(); }
    [[nodiscard]] float loss() const { return link_ ? link_->loss() : 0; }
    [[nodiscard]] Traffic traffic() const { return link_ ? link_->traffic() : Traffic{}; }
    /// Null unless two are playing.
    [[nodiscard]] const SharedPlay* play() const { return play_ ? &*play_ : nullptr; }

    Settings settings;

private:
    void post(const Message& message);
    void takeMessages();
    void takeAsHost(Message message);
    void takeAsGuest(Message message);
    void takeFarewell(const Farewell& farewell);
    void admitGuest(const Introduction& guest);
    void beginHostsGame(const Welcome& welcome);
    void followReplay();
    void keepAbreast();
    void runTowards(std::int64_t step, const PadSample& own);
    void compareGames();
    /// Ends the connection. A host goes on waiting for another.
    void part(const std::optional<Farewell>& farewell, Severity severity, const std::string& reason);
    [[nodiscard]] std::string differenceText(const Farewell& difference);

    Surroundings with_;
    State state_ = State::Offline;
    std::unique_ptr<Link> link_;
    std::string madeCode_;
    bool introduced_ = false;
    std::optional<std::string> otherName_;
    std::optional<timeline::ReplayPlayer> catchUp_;
    std::optional<SharedPlay> play_;
    Pace pace_;
    PadSample ownPad_;
    std::int64_t frames_ = 0;
    std::size_t editBytes_ = 0;
    bool keptEvidence_ = false;
};

} // namespace stillwell::net
