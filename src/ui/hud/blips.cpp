#include "ui/hud/blips.h"

#include "ui/hud/hud_look.h"

namespace stillwell::ui {
namespace {

struct BlipLook {
    std::array<SpriteWord, 2> icons; ///< By layer.
    int layers;
    float scale;
    Color color;
};

/// By kind.
constexpr std::array<BlipLook, 7> blipLooks{{
    {{69}, 1, 0.8F, textGrey},
    {{365}, 1, 0.8F, white},
    {{352, 359}, 2, 0.8F, white},
    {{356, 356}, 2, 0.8F, white.withAlpha(128)},
    {{355}, 1, 1, white},
    {{69}, 1, 1, white},
    {{69}, 1, 1, white},
}};

} // namespace

void Blip::setIcon(SpriteWord newIcon, float factor, bool lock) {
    constexpr SpriteWord diamond = 22;
    constexpr SpriteWord firstDealer = 29;
    constexpr SpriteWord lastDealer = 31;
    constexpr float largest = 16;
    if (!locked) {
        icon = newIcon;
        scale = bounded(scale * (icon == diamond ? 0.7F : factor), 0, largest);
        color = icon >= firstDealer && icon <= lastDealer ? itemGreen : color;
    }
    locked = lock;
}

Blip* Blips::add(ObjectId object, BlipKind kind, Vec3 position) {
    const BlipLook& look = blipLooks[static_cast<std::size_t>(kind)];
    const auto replaced = [&](const Blip& blip) { return blip.object == object && blip.layer < look.layers; };
    if (all.size() - std::ranges::count_if(all, replaced) + look.layers > capacity) {
        return nullptr;
    }
    std::erase_if(all, replaced);
    ++lastId;
    for (int layer = 0; layer < look.layers; ++layer) {
        Blip blip{lastId, object, kind, layer, look.icons[layer]};
        blip.scale *= look.scale;
        blip.color = look.color;
        blip.position = position;
        all.insert(std::ranges::upper_bound(all, kind, {}, &Blip::kind), blip);
    }
    return find(object);
}

Blip* Blips::find(ObjectId object) {
    const auto found =
        std::ranges::find_if(all, [object](const Blip& blip) { return blip.object == object && blip.layer == 0; });
    return found == all.end() ? nullptr : &*found;
}

void Blips::removeObject(ObjectId object) {
    std::erase_if(all, [object](const Blip& blip) { return blip.object == object; });
}

bool Blips::removeItem(std::uint32_t id) {
    return std::erase_if(all, [id](const Blip& blip) { return blip.id == id; }) > 0;
}

void Blips::update() {
    for (Blip& blip : all) {
        ++blip.age;
        blip.markedSteps = std::max(blip.markedSteps - 1, 0);
    }
}

} // namespace stillwell::ui
