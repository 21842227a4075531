#include "base/text.h"
#include "pages/pages.h"

#include <fmt/format.h>

namespace stillwell::pages {
namespace {

std::string heldButtons(const PadSample& pad) {
    std::vector<std::string_view> names;
    for (std::size_t bit = 0; bit < buttonNames.size(); ++bit) {
        if ((pad.buttons >> bit & 1) != 0) {
            names.push_back(buttonNames[bit]);
        }
    }
    return !pad.connected ? "unplugged" : names.empty() ? "none" : fmt::format("{}", fmt::join(names, " "));
}

Completion completeKey(std::string_view typed) {
    Completion completion;
    for (const std::string& name : viewer::keyNames()) {
        completion.offer(typed, name);
    }
    return completion;
}

void fillKeys(viewer::KeyMap& keys, Page& page) {
    const viewer::KeyMap standard;
    for (std::size_t index = 0; const viewer::KeyBinding& binding : keys.bindings()) {
        const auto rebind = [&keys, &binding](std::string_view name) -> Result<> {
            const auto key = viewer::keyNamed(trimmed(name));
            return key ? keys.rebind(binding.name, *key)
                       : fail("there is no key called '{}'; try G, F7, Left Shift or none", name);
        };
        page.add(
            Text(
                std::string(binding.name), [&binding] { return std::string(viewer::keyName(binding.key)); }, rebind)
                .completing(completeKey)
                .resetsTo(viewer::keyName(standard.bindings()[index++].key)));
    }
}

void fillInput(Workbench& bench, Page& page) {
    const PadSample& pad = bench.port1;
    page.add(Watch("Buttons held", [&pad] {
                 return heldButtons(pad);
             }).describe("On port 1, before the menu takes its share"));
    for (std::size_t axis = 0; const char* label : {"Left stick X", "Left stick Y", "Right stick X", "Right stick Y"}) {
        page.add(Watch(label, &bench.plots.sticks[axis++]));
    }
    page.add(Watch("Raw stick bytes", [&pad] {
                 return fmt::format("left {} {}, right {} {}", pad.left.x, pad.left.y, pad.right.x, pad.right.y);
             }).describe("0 is left or up, and 128 at rest"));
    page.add(Watch("L2 pressure", [&pad] { return pad.pressure[std::countr_zero<unsigned>(L2)]; }));
    page.add(Watch("R2 pressure", [&pad] { return pad.pressure[std::countr_zero<unsigned>(R2)]; }));
    page.add(Submenu("Keys", std::bind_front(fillKeys, std::ref(bench.viewer.keys)))
                 .describe("Which key does what. A key is named by its place on a US keyboard, whatever your layout"));
}

} // namespace

Submenu inputPage(Workbench& bench) {
    return Submenu("Input", std::bind_front(fillInput, std::ref(bench))).describe("Port 1 as it is read, and the keys");
}

} // namespace stillwell::pages
