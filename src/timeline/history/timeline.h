#pragma once

#include "timeline/history/keyframes.h"

namespace stillwell::timeline {

/// A timeline up to some moment, to come back to whatever has happened since.
struct Branch {
    Record record;
    Cursor cursor;
    game::Game game;
};

/// A game with its past. Every pad and edit goes through here, so any earlier step can be made again.
///
/// After a `seek` the steps ahead are kept as the future, until a `step` or an `apply` replaces them.
class Timeline {
public:
    /// The opening's files must be in the content already.
    static Result<Timeline> begin(Opening opening, std::shared_ptr<const Content> content, const game::ScriptApi& api,
                                  bool tracesScripts = false, game::Probe* probe = nullptr);
    /// Forgets everything, and begins another game in the same place. A failure changes nothing.
    Result<> beginAgain(Opening opening, std::shared_ptr<const Content> content);

    void step(const PadSamples& pads);
    /// The results are good until the game next changes.
    Result<lua::Values> apply(const game::Edit& edit);
    /// Runs an edit for its results alone, and records nothing. If it would change the game, it is undone and
    /// nothing is returned.
    std::optional<Result<lua::Values>> look(const game::Edit& edit);

    /// Goes to a step from 0 to `end`, before that step's edits. What is run again has no effects.
    void seek(std::int64_t step);
    /// Applies those edits of the present step that lie in the future.
    void redoEdits();
    /// Likewise, and runs the future's next step. There must be one.
    void redoStep();
    /// Gives the game these entries anew, from the present step, whose edits it has not had, to the step `until`.
    /// Of the effects, only the log is left.
    void runAgain(const std::vector<Entry>& entries, std::int64_t until);
    void cutFuture();
    /// Makes a seek to the present step cheap. Call it before the step's edits.
    void pin() { keyframes_.pin(game_, {record_.firstEntryAt(now()), cursor_.pads}); }

    [[nodiscard]] Branch branch() const;
    void resume(const Branch& branch);

    /// From now on, records a checksum each second.
    void keepChecksums();
    [[nodiscard]] const Checksum* checksumAt(std::int64_t step) const;

    [[nodiscard]] const game::Game& game() const { return game_; }
    /// Whoever moves the timeline performs these, and clears them.
    [[nodiscard]] game::Effects& effects() { return game_.effects; }
    [[nodiscard]] std::int64_t now() const { return game_.stepCount; }
    [[nodiscard]] std::int64_t end() const { return record_.end; }
    [[nodiscard]] const Record& record() const { return record_; }
    /// How many of the record's entries lie in the past.
    [[nodiscard]] std::size_t pastEntries() const { return cursor_.next; }
    /// An estimate of the memory that the past takes.
    [[nodiscard]] std::size_t bytes() const;

private:
    Timeline(Record record, game::Game game);
    void append(decltype(Entry::what) what);
    /// Null is the beginning.
    void restore(const Keyframe* keyframe);
    void advance(std::int64_t destination);
    void replayStep(std::int64_t destination);
    void passChecksums();
    void endLook();

    Record record_;
    Cursor cursor_;
    game::Game game_;
    Keyframes keyframes_;
    std::optional<game::Game> beforeLook_;
    std::uint64_t lastSerial_ = 0;
    bool keepsChecksums_ = false;
};

} // namespace stillwell::timeline
