#include "bindings/hud/hud_bindings.h"

namespace stillwell::bindings {
namespace {

void preloadCredits(Game& game) {
    constexpr std::size_t readingCost = 10000;
    game.charge(readingCost);
    game.hud.credits.load();
    game::runScriptNamed(game, "credits");
}

Result<> addCredit(Game& game, std::uint32_t style, std::string_view role, std::string_view name) {
    constexpr std::uint32_t alsoText = 4;
    if (style > alsoText) {
        return fail("there is no style {}; 0 is a heading, 1 a role and a name, 2 text and 3 a subheading", style);
    }
    if (!game.hud.credits.add(style == alsoText ? ui::CreditStyle::Text : static_cast<ui::CreditStyle>(style), role,
                              name)) {
        return fail("the credits have {} lines already, which is the limit", ui::Credits::capacity);
    }
    return {};
}

Result<> showCredits(Game& game) {
    if (!game.hud.credits.loaded()) {
        return fail("no credits are loaded; call PreloadCredits first");
    }
    game.hud.credits.start();
    return {};
}

} // namespace

void bindCredits(BindingTable& table) {
    table.bind("PreloadCredits", &preloadCredits);
    table.bind("CfgCredits", &addCredit);
    table.bind("ShowCredits", &showCredits);
}

} // namespace stillwell::bindings
