// The half of DebugMenus that answers commands.
#include "app/config_folder.h"
#include "app/debug/debug_menus.h"
#include "app/runner.h"
#include "base/text.h"
#include "devmenu/commands/commands.h"
#include "pages/lua_text.h"

#include <nlohmann/json.hpp>

namespace stillwell::app {

std::vector<std::string> DebugMenus::commandHelp() const {
    std::vector<std::string> lines;
    for (const devmenu::Command& command : devmenu::commands()) {
        lines.push_back(fmt::format("{} {}: {}", command.name, command.argument, command.help));
    }
    lines.emplace_back("menu [PATH|off]: Opens the pad menu at a page or an item, or closes it");
    lines.emplace_back(
        "overlay [PATH|off]: Shows the overlay with that page's window, or hides it and closes them all");
    return lines;
}

bool DebugMenus::runCommand(std::string_view name, std::string_view argument, Result<Json>& answer) {
    if (name == "menu" || name == "overlay") {
        answer = (name == "menu" ? showPadMenu(argument) : showOverlay(argument)).map([] { return Json(); });
        return true;
    }
    if (std::ranges::count(devmenu::commands(), name, &devmenu::Command::name) == 0) {
        return false;
    }
    answer = devmenu::runCommand(bench().menu, fmt::format("{} {}", name, argument));
    if (const Result<> applied = session_->settle(); !applied) {
        answer = fail(applied.error());
    }
    return true;
}

Result<> DebugMenus::showPadMenu(std::string_view path) {
    if (equalIgnoringCase(path, "off")) {
        bench().padMenu.setOpen(false);
        return {};
    }
    return bench().padMenu.show(path);
}

Result<> DebugMenus::showOverlay(std::string_view path) {
    if (equalIgnoringCase(path, "off")) {
        overlay_->overlay().layout().closeAll();
        overlay_->setShown(false);
        return {};
    }
    bench().menu.refresh();
    return bench().menu.find(path).map([&](const devmenu::NodePtr& node) {
        overlay_->overlay().show(node->path);
        overlay_->setShown(true);
    });
}

CommandSource* DebugMenus::openTerminal() {
    return &terminal_.emplace(std::bind_front(&DebugMenus::complete, this), configFolder() / "command-history");
}

devmenu::Completion DebugMenus::complete(std::string_view line) {
    const std::string_view name = line.substr(0, line.find(' '));
    if (name.size() == line.size()) {
        devmenu::Completion names;
        for (const std::string& help : app::commandHelp(*runner_)) {
            names.offer(name, help.substr(0, help.find_first_of(" :")) + ' ');
        }
        return names;
    }
    if (name == "lua") {
        return pages::completeLua(bench().game.script.lua, line);
    }
    if (name == "menu" || name == "overlay") {
        constexpr std::string_view likePath = "get";
        devmenu::Completion paths =
            devmenu::completeCommand(bench().menu, fmt::format("{}{}", likePath, line.substr(name.size())));
        paths.start += name.size() - likePath.size();
        return paths;
    }
    return devmenu::completeCommand(bench().menu, line);
}

} // namespace stillwell::app
