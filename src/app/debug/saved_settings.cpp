#include "app/debug/saved_settings.h"

#include "app/config_folder.h"
#include "base/text.h"

namespace stillwell::app {
namespace {

constexpr std::string_view pinPrefix = "Pin/";
constexpr auto keptItems = std::to_array<std::string_view>({"Display/Debug UI scale", "Display/Pinned watches"});

bool isPin(std::string_view name) {
    return equalIgnoringCase(name.substr(0, pinPrefix.size()), pinPrefix);
}

bool isKeptItem(std::string_view name) {
    return std::ranges::any_of(keptItems, std::bind_front(equalIgnoringCase, name));
}

} // namespace

SavedSettings::SavedSettings(pages::Workbench& bench, devmenu::WindowLayout& layout, Log& log)
    : bench_(bench), layout_(layout), log_(log),
      file_(configFolder() / "debug-menus.ini", "The debug menus' pins, windows and size"),
      savedKeys_(bench.viewer.keys) {
    devmenu::Lines pins;
    report(file_.load([&](std::string_view name, std::string_view value) { return restore(name, value, pins); }));
    bench_.menu.setPins(std::move(pins));
    saved_ = current();
}

Result<> SavedSettings::restore(std::string_view name, std::string_view value, devmenu::Lines& pins) {
    if (devmenu::WindowLayout::ownsSetting(name)) {
        return layout_.restore(name, value);
    }
    if (isKeptItem(name)) {
        return devmenu::write(bench_.menu.find(name).value()->item, std::string(value))
            .map([](const auto& /*message*/) {});
    }
    if (isPin(name) && equalIgnoringCase(value, "on")) {
        pins.emplace_back(name.substr(pinPrefix.size()));
    }
    return {};
}

std::vector<Setting> SavedSettings::current() {
    std::vector<Setting> settings = layout_.settings();
    for (const std::string_view path : keptItems) {
        settings.push_back({std::string(path), devmenu::toText(bench_.menu.get(path).value())});
    }
    for (const std::string& path : bench_.menu.pins()) {
        settings.push_back({std::string(pinPrefix) + path, "on"});
    }
    return settings;
}

void SavedSettings::save() {
    if (std::vector<Setting> settings = current(); settings != saved_) {
        saved_ = std::move(settings);
        report(file_.save(saved_, [](std::string_view name) { return isPin(name) || isKeptItem(name); }));
    }
    const viewer::KeyMap& keys = bench_.viewer.keys;
    if (!std::ranges::equal(keys.bindings(), savedKeys_.bindings(), {}, &viewer::KeyBinding::key,
                            &viewer::KeyBinding::key)) {
        savedKeys_ = keys;
        SettingsFile file = keysFile();
        std::ignore = viewer::KeyMap().load(file); // So that a damaged one is copied first.
        report(keys.save(file));
    }
}

void SavedSettings::report(const Result<>& outcome) {
    if (!outcome) {
        log_.write(Severity::Warning, outcome.error().message);
    }
}

} // namespace stillwell::app
