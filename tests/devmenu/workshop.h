#pragma once

#include "devmenu/menu.h"

#include <gmock/gmock.h>

namespace stillwell::devmenu {

/// A menu with one item of each kind on the page "Shop".
struct Workshop {
    int runs = 0;
    bool lamp = false;
    float speed = 0.5F;
    int count = 3;
    int tool = 0;
    std::string name = "ab";
    Lines entered;
    Journal history;
    Journal output;
    Channel samples;
    Menu menu;
    Registration page = menu.addPage("Shop", [this](Page& shop) { fill(shop); });

    void fill(Page& shop) {
        shop.add(Action("Run", [this] { return fmt::format("Ran {}", ++runs); }).describe("Counts one more"));
        shop.add(Toggle("Lamp", &lamp));
        shop.add(Number("Speed", &speed).range(0, 100, 0.1).units("m/s").resetsTo(0.5));
        shop.add(Number("Count", &count).range(0, 100000));
        shop.add(Choice("Tool", {"saw", "drill bit", "lathe"}, &tool));
        shop.add(Text("Name", &name));
        shop.add(Text("Say", [this](std::string_view line) { entered.emplace_back(line); })
                     .remembering(&history)
                     .completing([](std::string_view typed) {
                         Completion completion;
                         completion.offer(typed, "hello there");
                         completion.offer(typed, "hello you");
                         return completion;
                     }));
        shop.add(Submenu("Shelf", [](Page& shelf) {
                     for (int box = 0; box < 200; ++box) {
                         shelf.add(Watch(fmt::format("Box {}", box), [box] { return box; }));
                     }
                 }).tagged("200"));
        shop.add(Watch("Noise", &samples));
        shop.add(Log("Output", &output));
    }

    Lines labelsOf(std::string_view path) {
        Lines labels;
        for (const auto items = menu.children(*menu.find(path).value()); const NodePtr& node : *items) {
            labels.push_back(node->caption().label);
        }
        return labels;
    }
};

template <typename T>
std::string errorOf(const Result<T>& result) {
    return result ? "no error" : result.error().message;
}

} // namespace stillwell::devmenu
