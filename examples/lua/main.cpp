// A Lua 4.0 world that is saved and restored by assignment, with a debug menu over it.
#include <devmenu/menu.h>
#include <lua/state.h>

using namespace stillwell;

namespace {

struct Arena : lua::Host {
    enum Function { Damage };
    double health = 100;

    void invoke(int id, lua::Call& call) override {
        if (id == Damage) {
            health -= call.checkNumber(0);
            call.push(health);
        }
    }
};

} // namespace

int main() {
    Arena arena;
    lua::State state;
    state.registerFunction("Damage", Arena::Damage);
    state.run(arena, "hits = 0 function Hit(n) hits = hits + 1 print(hits, Damage(n)) end", "fight.lua").value();
    const lua::State saved = state;

    devmenu::Menu menu;
    const auto hit =
        menu.add("Arena", devmenu::Action("Hit", [&] { state.call(arena, state.global("Hit"), {30}).value(); }));
    const auto restore = menu.add("Arena", devmenu::Action("Restore", [&] { state = saved; }));

    for (const char* path : {"Arena/Hit", "Arena/Hit", "Arena/Restore", "Arena/Hit"}) {
        menu.activate(path).value();
    }
}
