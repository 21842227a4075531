#include "devmenu/overlay/window_layout.h"

#include "base/text.h"

#include <algorithm>
#include <limits>

namespace stillwell::devmenu {
namespace {

constexpr std::string_view windowPrefix = "Window/";
constexpr Vec2 firstWindowSize{460, 490};
constexpr float windowGap = 8;

float overlap(const Rect& a, const Rect& b) {
    return std::max(std::min(a.right(), b.right()) - std::max(a.x, b.x), 0.0F) *
           std::max(std::min(a.bottom(), b.bottom()) - std::max(a.y, b.y), 0.0F);
}

} // namespace

void WindowLayout::closeAll() {
    for (auto& [page, window] : windows_) {
        window.open = false;
    }
}

void WindowLayout::placeIfNew(Window& window, const Rect& screen) const {
    if (window.place.width > 0) {
        return;
    }
    const Vec2 pitch = firstWindowSize + windowGap;
    const glm::ivec2 cells = glm::max(Vec2(screen.width, screen.height) / pitch, Vec2(1));
    Rect best;
    float least = std::numeric_limits<float>::max();
    for (int cell = 0; cell < cells.x * cells.y; ++cell) {
        const Vec2 corner =
            Vec2(screen.x, screen.y) + windowGap + pitch * Vec2(glm::ivec2(cell % cells.x, cell / cells.x));
        const Rect place{corner.x, corner.y, firstWindowSize.x, firstWindowSize.y};
        float covered = 0;
        for (const auto& [page, other] : windows_) {
            covered += other.open ? overlap(place, other.place) : 0;
        }
        if (covered < least) {
            least = covered;
            // On a full screen, the title bars beneath stay in view.
            constexpr float stagger = 30;
            best = place.movedBy(Vec2(std::ceil(covered / (place.width * place.height)) * stagger));
        }
    }
    window.place = best;
}

std::vector<Setting> WindowLayout::settings() const {
    std::vector<Setting> lines;
    for (const auto& [page, window] : windows_) {
        if (const Rect& at = window.place; at.width > 0) {
            lines.push_back(
                {std::string(windowPrefix) + page,
                 fmt::format("{} {} {} {} {}", window.open ? "open" : "closed", at.x, at.y, at.width, at.height)});
        }
    }
    return lines;
}

bool WindowLayout::ownsSetting(std::string_view name) {
    return equalIgnoringCase(name.substr(0, windowPrefix.size()), windowPrefix);
}

Result<> WindowLayout::restore(std::string_view name, std::string_view value) {
    const std::string state = lowerCase(takeWord(value));
    std::vector<float> numbers;
    for (const std::string_view word : splitWords(value)) {
        numbers.push_back(parseNumber<float>(word).value_or(-1));
    }
    if ((state != "open" && state != "closed") || numbers.size() != 4 || std::ranges::min(numbers) < 0) {
        return fail("a window is open or closed, then x, y, width and height, as in: open 20 60 440 480");
    }
    windows_[std::string(name.substr(windowPrefix.size()))] = {state == "open",
                                                               {numbers[0], numbers[1], numbers[2], numbers[3]}};
    return {};
}

Rect keptInside(const Rect& window, const Rect& screen) {
    const Vec2 size = glm::min(Vec2(window.width, window.height), Vec2(screen.width, screen.height));
    return {std::max(std::min(window.x, screen.right() - size.x), screen.x),
            std::max(std::min(window.y, screen.bottom() - size.y), screen.y), size.x, size.y};
}

} // namespace stillwell::devmenu
