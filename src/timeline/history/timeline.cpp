#include "timeline/history/timeline.h"

namespace stillwell::timeline {
namespace {

/// As a replay file can say it. The game reads nothing of what this leaves out.
PadSample plainest(PadSample pad) {
    for (std::size_t bit = 0; bit < pad.pressure.size(); ++bit) {
        pad.pressure[bit] = (buttonsWithoutPressure & (1U << bit)) != 0 ? 0 : pad.pressure[bit];
    }
    return pad.connected ? pad : unplugged;
}

/// The last step up to which two records make the same game.
std::int64_t lastStepInCommon(const Record& a, const Record& b) {
    if (a.opening != b.opening) {
        return -1;
    }
    const auto [inA, inB] = std::ranges::mismatch(a.entries, b.entries, {}, &Entry::serial, &Entry::serial);
    return std::min(inA != a.entries.end() ? inA->step : a.end, inB != b.entries.end() ? inB->step : b.end);
}

} // namespace

Result<Timeline> Timeline::begin(Opening opening, std::shared_ptr<const Content> content, const game::ScriptApi& api,
                                 bool tracesScripts, game::Probe* probe) {
    auto game = game::Game::begin(opening.start, content, api, tracesScripts, probe);
    if (!game) {
        return fail(game.error());
    }
    return Timeline({std::make_shared<const Opening>(std::move(opening)), std::move(content)}, std::move(*game));
}

Timeline::Timeline(Record record, game::Game game) : record_(std::move(record)), game_(std::move(game)) {
    keyframes_.offer(game_, cursor_, 0);
}

Result<> Timeline::beginAgain(Opening opening, std::shared_ptr<const Content> content) {
    auto other = begin(std::move(opening), std::move(content), *game_.api, game_.tracesScripts, game_.probe);
    if (!other) {
        return fail(other.error());
    }
    const bool keptChecksums = keepsChecksums_;
    other->lastSerial_ = lastSerial_;
    *this = std::move(*other);
    if (keptChecksums) {
        keepChecksums();
    }
    return {};
}

void Timeline::step(const PadSamples& pads) {
    cutFuture();
    if (pads != cursor_.pads) {
        if (const PadSamples plain{plainest(pads[0]), plainest(pads[1])}; plain != cursor_.pads) {
            append(plain);
            cursor_.pads = plain;
        }
    }
    const std::uint32_t loads = game_.level.loads;
    advance(now() + 1);
    if (game_.level.loads != loads) {
        record_.levelLoads.push_back(record_.end);
    }
    record_.end = now();
    if (keepsChecksums_ && now() % stepsPerSecond == 0) {
        append(checksumOf(game_));
    }
}

Result<lua::Values> Timeline::apply(const game::Edit& edit) {
    endLook();
    auto results = game_.apply(edit);
    // Lua that fails may have done half of its work, but a reload that fails has done nothing.
    if (results || !std::holds_alternative<game::ReloadEdit>(edit)) {
        cutFuture();
        append(edit);
        record_.entries.back().failed = !results;
    }
    return results;
}

std::optional<Result<lua::Values>> Timeline::look(const game::Edit& edit) {
    if (std::holds_alternative<game::ReloadEdit>(edit)) {
        return std::nullopt;
    }
    endLook();
    // Even a look leaves garbage, which would move the next collection. It stays until the results have been read.
    beforeLook_.emplace(game_);
    auto results = game_.apply(edit);
    if (game_.hash() == beforeLook_->hash()) {
        return results;
    }
    game_.effects = beforeLook_->effects;
    endLook();
    return std::nullopt;
}

void Timeline::endLook() {
    if (beforeLook_) {
        beforeLook_->effects = game_.effects;
        game_ = std::move(*beforeLook_);
        beforeLook_.reset();
    }
}

void Timeline::seek(std::int64_t step) {
    endLook();
    game::Probe* const probe = game_.probe;
    game_.probe.attach(nullptr);
    game::Effects pending = std::move(game_.effects);
    const Keyframe* const keyframe = keyframes_.nearest(step);
    const bool onTheWay = now() < step && (keyframe == nullptr || keyframe->game.stepCount <= now());
    if (!onTheWay) {
        restore(keyframe);
    }
    while (now() < step) {
        game_.effects.clear();
        replayStep(step);
        // One step back is usually followed by more.
        if (constexpr std::int64_t pinnedBehind = 12; now() == step - pinnedBehind) {
            pin();
        }
    }
    game_.effects = std::move(pending);
    game_.probe.attach(probe);
}

void Timeline::restore(const Keyframe* keyframe) {
    if (keyframe != nullptr) {
        game_ = keyframe->game;
        cursor_ = keyframe->cursor;
    } else {
        // It began once, and so it will again.
        game_ = game::Game::begin(record_.opening->start, record_.content, *game_.api, game_.tracesScripts).value();
        cursor_ = {};
    }
    passChecksums();
}

void Timeline::redoEdits() {
    endLook();
    for (; cursor_.next < record_.entries.size() && record_.entries[cursor_.next].step == now(); ++cursor_.next) {
        const auto& what = record_.entries[cursor_.next].what;
        if (const auto* edit = std::get_if<game::Edit>(&what)) {
            std::ignore = game_.apply(*edit); // Whoever made it was told.
        } else if (std::holds_alternative<PadSamples>(what)) {
            break;
        }
    }
}

void Timeline::redoStep() {
    replayStep(now() + 1);
}

void Timeline::replayStep(std::int64_t destination) {
    redoEdits();
    if (cursor_.next < record_.entries.size() && record_.entries[cursor_.next].step == now()) {
        cursor_.pads = std::get<PadSamples>(record_.entries[cursor_.next++].what);
    }
    advance(destination);
    passChecksums();
}

void Timeline::advance(std::int64_t destination) {
    game_.step(cursor_.pads);
    keyframes_.offer(game_, cursor_, destination);
}

void Timeline::passChecksums() {
    while (cursor_.next < record_.entries.size() && record_.entries[cursor_.next].step == now() &&
           std::holds_alternative<Checksum>(record_.entries[cursor_.next].what)) {
        ++cursor_.next;
    }
}

void Timeline::runAgain(const std::vector<Entry>& entries, std::int64_t until) {
    game::Effects logged;
    const auto keepLog = [&] {
        for (const game::Effect& effect : game_.effects.list()) {
            if (std::holds_alternative<game::LogLine>(effect)) {
                logged.add(effect);
            }
        }
        game_.effects.clear();
    };
    const std::int64_t from = now();
    PadSamples pads = startingPads;
    const auto runTo = [&](std::int64_t target) {
        for (; now() < target; keepLog()) {
            step(pads);
        }
    };
    for (const Entry& entry : entries) {
        runTo(entry.step);
        if (const auto* changed = std::get_if<PadSamples>(&entry.what)) {
            pads = *changed;
        } else if (const auto* edit = std::get_if<game::Edit>(&entry.what); edit != nullptr && entry.step >= from) {
            std::ignore = apply(*edit); // It may name something that is no longer made.
        }
    }
    runTo(until);
    keepLog();
    game_.effects = logged;
}

void Timeline::cutFuture() {
    endLook();
    if (now() == record_.end && cursor_.next == record_.entries.size()) {
        return;
    }
    record_.entries.resize(cursor_.next);
    record_.levelLoads.erase(std::ranges::lower_bound(record_.levelLoads, now()), record_.levelLoads.end());
    record_.end = now();
    keyframes_.dropAfter(now());
}

void Timeline::append(decltype(Entry::what) what) {
    record_.entries.push_back({now(), ++lastSerial_, std::move(what)});
    ++cursor_.next;
}

Branch Timeline::branch() const {
    return {record_, cursor_, beforeLook_ ? *beforeLook_ : game_};
}

void Timeline::resume(const Branch& branch) {
    beforeLook_.reset();
    keyframes_.dropAfter(lastStepInCommon(record_, branch.record));
    record_ = branch.record;
    cursor_ = branch.cursor;
    game_ = branch.game;
    game_.effects.clear();
}

void Timeline::keepChecksums() {
    if (!std::exchange(keepsChecksums_, true) && record_.end == 0 && record_.entries.empty()) {
        append(checksumOf(game_));
    }
}

const Checksum* Timeline::checksumAt(std::int64_t step) const {
    const std::size_t index = record_.firstEntryAt(step);
    return index < cursor_.next && record_.entries[index].step == step
               ? std::get_if<Checksum>(&record_.entries[index].what)
               : nullptr;
}

std::size_t Timeline::bytes() const {
    return keyframes_.bytes() + record_.entries.size() * sizeof(Entry);
}

} // namespace stillwell::timeline
