#include "app/lua_subcommands.h"

#include "app/disc/disc_subcommands.h"
#include "base/files.h"
#include "lua/bytecode/chunk.h"
#include "lua/bytecode/disassembler.h"
#include "lua/bytecode/verifier.h"
#include "lua/compiler/compiler.h"
#include "lua/system/system_host.h"

#include <cstdio>

namespace stillwell::app {
namespace {

template <typename T>
int luaExitStatus(const Result<T>& result) {
    const bool written = std::fflush(stdout) == 0;
    if (!result || !written) {
        fmt::print(stderr, "{}\n", result ? "cannot write to standard output" : result.error().message);
    }
    return result && written ? 0 : 1;
}

Result<lua::Program> readLuaProgram(const std::filesystem::path& file, const std::filesystem::path& disc = {}) {
    const auto stored = disc.empty() ? readFile(file) : readDiscScript(disc, file.string());
    return stored.and_then([&](const std::string& bytes) { return lua::readProgram(bytes, file.string()); });
}

/// As stock Lua has it: the script's name at 0, the arguments from 1, and their number in `n`.
lua::Value luaArgumentTable(lua::State& state, const std::string& script, const std::vector<std::string>& args) {
    const lua::Value table = state.newTable();
    double index = 0;
    state.set(table, index, state.newString(script));
    for (const std::string& arg : args) {
        state.set(table, ++index, state.newString(arg));
    }
    state.setField(table, "n", index);
    return table;
}

} // namespace

int runLua(const std::filesystem::path& file, const std::vector<std::string>& args) {
    lua::State state({.instructionBudget = lua::Options::unlimited});
    lua::SystemHost host(state);
    state.setGlobal("arg", luaArgumentTable(state, file.string(), args));
    try {
        return luaExitStatus(host.load(file == "-" ? "" : file.string()).and_then([&](const lua::Script& script) {
            return state.run(host, script.bytes, script.name);
        }));
    } catch (const lua::ExitRequest& request) {
        return request.status;
    }
}

int compileLua(const std::filesystem::path& file, const std::filesystem::path& out, bool strip) {
    if (std::error_code missing; std::filesystem::equivalent(file, out, missing)) {
        return luaExitStatus<void>(
            fail("{}: the chunk would replace its own source; choose another name", out.string()));
    }
    return luaExitStatus(readLuaProgram(file).and_then([&](const lua::Program& program) {
        return lua::verify(program).and_then(
            [&](const lua::Flow&) { return writeFile(out, lua::writeChunk(program, strip)); });
    }));
}

int disassembleLua(const std::filesystem::path& file, const std::filesystem::path& disc) {
    return luaExitStatus(readLuaProgram(file, disc).and_then([](const lua::Program& program) {
        std::fputs(lua::disassemble(program).c_str(), stdout);
        return lua::verify(program);
    }));
}

} // namespace stillwell::app
