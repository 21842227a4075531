#include "game/modes/movies.h"

#include "assets/movie.h"
#include "base/text.h"
#include "game/levels.h"
#include "game/modes/screens.h"
#include "ui/menus/notice_screens.h"

namespace stillwell::game {
namespace {

using Occasion = Showing::Occasion;

bool hasMovie(const Game& game, const std::string& name) {
    return std::ranges::count(game.content->movieNames(), name) > 0;
}

Result<> queueMovie(Game& game, Showing showing) {
    constexpr std::size_t mostWaiting = 16;
    if (game.movies.showings.size() == mostWaiting) {
        return fail("{} movies are waiting already", mostWaiting);
    }
    return game.content->movie(showing.name).map([&](std::shared_ptr<const Movie> movie) {
        for (const std::string& warning : movie->warnings) {
            game.log(Severity::Warning, warning);
        }
        showing.steps = movie->steps;
        showing.asset = std::move(movie);
        game.movies.showings.push_back(std::move(showing));
    });
}

/// The game goes on without a movie that is absent or damaged.
bool queueIfPresent(Game& game, const Showing& showing) {
    if (game.start->skipMovies || !hasMovie(game, showing.name)) {
        return false;
    }
    const Result<> queued = queueMovie(game, showing);
    if (!queued) {
        game.log(Severity::Error, queued.error().message);
    }
    return queued.has_value();
}

bool isSkippable(std::string_view name) {
    return name != bootMovies.front();
}

/// The original's movies leave the screen black for their caller to fade in. Doing that as the movie is asked for
/// lets the caller's next line, which here runs before the movie, have the last word.
void blackOut(Game& game) {
    if (game.hud.screen.fade.isClear()) {
        game.movies.darkSteps = stepsPerSecond;
    }
    game.hud.screen.fade.out(0);
}

void updateDarkness(Game& game) {
    int& left = game.movies.darkSteps;
    const bool dark = game.hud.screen.fade.isBlack();
    if (dark && left == 1) {
        fadeBackToPlay(game);
    }
    left = dark ? std::max(left - 1, 0) : 0;
}

/// Any held button skips. One that was down before the movie, as the one that chose it is, gets time to come up.
bool takeSkip(Game& game, const Showing& showing, const PadSamples& samples) {
    constexpr int stepsToLetGo = stepsPerSecond / 2;
    bool skips = false;
    for (int port = 0; port < portCount; ++port) {
        std::uint16_t& spent = game.movies.spentButtons[port];
        const int earlier = spent | (showing.step == 0 ? game.pads[port].now.buttons : 0);
        spent = samples[port].connected ? samples[port].buttons : 0;
        skips = skips || (spent & ~(showing.step < stepsToLetGo ? earlier : 0)) != 0;
    }
    return skips && showing.skippable;
}

} // namespace

Result<> playMovie(Game& game, std::string_view name, bool skippable) {
    const Showing showing{.name = upperCase(name), .skippable = skippable};
    if (!game.start->skipMovies && !hasMovie(game, showing.name)) {
        return fail(game.content->movie(name).error());
    }
    if (queueIfPresent(game, showing)) {
        blackOut(game);
    }
    return {};
}

Result<> previewMovie(Game& game, std::string_view name, bool captionsAlways) {
    if (const Showing* playing = game.movies.playing()) {
        return fail("{} is playing; wait for its end, or skip it", playing->name);
    }
    return queueMovie(game, {upperCase(name), Occasion::Preview, isSkippable(upperCase(name)), captionsAlways});
}

void playBootMovies(Game& game) {
    for (const std::string_view name : bootMovies) {
        queueIfPresent(game, {.name = std::string(name), .skippable = isSkippable(name)});
    }
}

bool playLevelIntro(Game& game) {
    const LevelState& level = game.level;
    const bool opening = game.stepCount == 0 && game.start->skipOpeningMovie;
    return level.checkpoint == 1 && level.outcome == LevelOutcome::Playing && !opening &&
           queueIfPresent(game, {fmt::format("L{}_IN", level.number), Occasion::LevelIntro});
}

void playLevelOutro(Game& game) {
    queueIfPresent(game, {fmt::format("L{}_OUT", game.level.number)});
}

bool updateMovies(Game& game, const PadSamples& samples) {
    std::vector<Showing>& showings = game.movies.showings;
    if (showings.empty()) {
        updateDarkness(game);
        return false;
    }
    Showing& showing = showings.front();
    if (takeSkip(game, showing, samples) || ++showing.step >= showing.steps) {
        const Occasion ended = showing.occasion;
        showings.erase(showings.begin());
        if (const Result<> started = ended == Occasion::LevelIntro ? startLevel(game) : Result<>(); !started) {
            game.log(Severity::Error, started.error().message);
        }
    }
    return true;
}

void drawMovie(const Game& game, const Showing& showing, ui::Canvas& canvas) {
    canvas.list.addItem("movie", DrawItem::Kind::Sprite, showing.asset->frameWithin(canvas.area), white);
    if (showing.captionsAlways || game.options().subtitles) {
        const std::string_view language = languageCodes[static_cast<std::size_t>(game.start->language)];
        ui::drawCaption(canvas, showing.asset->captionAt(showing.step, language));
    }
}

} // namespace stillwell::game
