#pragma once

#include "app/debug/overlay_window.h"
#include "app/debug/saved_settings.h"
#include "app/debug/terminal_commands.h"
#include "app/debug_tools.h"
#include "pages/session.h"

namespace stillwell::app {

/// The debug menus in the program: one session, with the overlay, the keyboard and the commands joined to it.
class DebugMenus final : public DebugTools {
public:
    explicit DebugMenus(Log& log);

    game::Probe* probe() override { return &profiler_; }
    void attach(Runner& runner) override;

    void beforeStep(PadSample& pad) override { session_->beforeStep(pad); }
    void afterStep(bool ran) override;
    void note(const game::Effect& effect) override;
    void noteJump() override { session_->noteJump(); }
    void notify(const std::string& text) override;

    void beginFrame(FramePacer& pacer, render::Surface& window) override;
    bool takeEvent(const SDL_Event& event) override;

    void addToScene(viewer::Scene& scene) override;
    void addToList(DrawList& list, glm::ivec2 size) override { session_->draw(list, size, overlay_->barPixels()); }
    void drawOverlay(render::Surface& surface, glm::ivec2 size) override;

    [[nodiscard]] std::vector<std::string> commandHelp() const override;
    bool runCommand(std::string_view name, std::string_view argument, Result<Json>& answer) override;
    CommandSource* openTerminal() override;

    void finish() override;

    [[nodiscard]] pages::Workbench& bench() { return session_->bench(); }

private:
    bool takeHotkey(const SDL_Event& event);
    Result<> showPadMenu(std::string_view path);
    Result<> showOverlay(std::string_view path);
    devmenu::Completion complete(std::string_view line);

    Log& log_;
    Runner* runner_ = nullptr;
    pages::Profiler profiler_;
    std::optional<pages::Session> session_;
    std::optional<OverlayWindow> overlay_;
    std::optional<SavedSettings> settings_;
    std::optional<TerminalCommands> terminal_;
    std::int64_t overlayFrames_ = 0; ///< Those of `--dev-overlay`.
};

/// The one that `--tunables` names, or else the config folder's, or none in test mode.
std::filesystem::path overridesFileOf(const Options& options);

} // namespace stillwell::app
