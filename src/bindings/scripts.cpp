#include "bindings/handles.h"
#include "bindings/topics.h"
#include "game/script/messages.h"
#include "sim/entities.h"

#include <bit>

namespace stillwell::bindings {
namespace {

void doFile(Game& game, std::string_view name) {
    constexpr std::size_t readingCost = 10000;
    game.charge(readingCost);
    game::runScriptNamed(game, name);
}

Result<> preLoadFile(Game& game, std::string_view name, std::string_view callback) {
    constexpr std::size_t mostPending = 256;
    if (game.script.pendingScripts.size() >= mostPending) {
        return fail("{} scripts are waiting already, which is the limit", mostPending);
    }
    game.script.pendingScripts.push_back({std::string(name), std::string(callback)});
    return {};
}

Result<> schedule(Game& game, std::string_view callback, std::optional<std::uint32_t> argument, std::uint32_t delay) {
    if (callback.empty()) {
        return fail("it needs the callback's name as a string, such as \"OnTimer\"");
    }
    if (!game.script.schedule.add({game.now() + delay, std::string(callback), argument})) {
        return fail("{} calls are scheduled already, which is the limit", game::Schedule::capacity);
    }
    game.charge(game.script.schedule.calls.size());
    return {};
}

Result<> scheduleFunc(Game& game, std::string_view callback, std::uint32_t delay) {
    return schedule(game, callback, std::nullopt, delay);
}

Result<> scheduleFuncArg1(Game& game, std::string_view callback, std::uint32_t argument, std::uint32_t delay) {
    return schedule(game, callback, argument, delay);
}

void flushScheduledFuncs(Game& game, OptionalText callback) {
    game.charge(game.script.schedule.calls.size());
    callback ? game.script.schedule.cancel(*callback) : game.script.schedule.calls.clear();
}

void registerUpdate(Game& game, std::string_view callback) {
    game.script.onUpdate = callback;
}

void setStartGameCallback(Game& game, std::string_view callback) {
    game.script.onLevelStart = callback.substr(0, game::longestStoredName);
}

Result<> setMsgHandler(Game& game, Handle object, std::int32_t message, std::string_view callback) {
    if (!exists(game, object)) {
        return staleHandle(object);
    }
    if (auto known = game::checkMessage(message); !known) {
        return known;
    }
    if (message == 0) {
        sim::setUsable(game.world, object, false);
        game.script.hud.usePrompts.erase(object);
    }
    if (callback.empty()) {
        game.script.messageHandlers.erase({object, message});
    } else {
        game.script.messageHandlers[{object, message}] = callback;
    }
    return {};
}

Result<> setMsgHandlerEx(Game& game, Handle object, std::int32_t message, std::string_view callback,
                         OptionalText prompt, std::string_view hint) {
    return setMsgHandler(game, object, message, callback).map([&] {
        if (message == 0 && !callback.empty()) {
            sim::setUsable(game.world, object, true);
            game.script.hud.usePrompts[object] = {std::string(prompt.value_or("<T> Use")), std::string(hint)};
        }
    });
}

Result<> padSetHandler(Game& game, std::uint32_t player, std::uint32_t buttons, std::string_view callback) {
    const auto mask = static_cast<std::uint16_t>(buttons);
    if (mask == 0) {
        return fail("the mask {} holds no button", buttons);
    }
    game.script.padHandlers[player == 0 ? 0 : 1][std::bit_width(mask) - 1] = callback;
    return {};
}

} // namespace

void bindScripts(BindingTable& table) {
    table.bind("doFile", &doFile);
    table.bind("doInclude", &doFile);
    table.bind("preLoadFile", &preLoadFile);
    table.bind("ScheduleFunc", &scheduleFunc);
    table.bind("ScheduleFuncArg1", &scheduleFuncArg1);
    table.bind("FlushScheduledFuncs", &flushScheduledFuncs);
    table.bind("RegisterUpdate", &registerUpdate);
    table.bind("gc", &game::collectScriptGarbage);
    table.bind("SetStartGameCallback", &setStartGameCallback);
    table.bind("SetMsgHandler", &setMsgHandler);
    table.bind("SetMsgHandlerEx", &setMsgHandlerEx);
    table.bind("PadSetHandler", &padSetHandler);
}

} // namespace stillwell::bindings
