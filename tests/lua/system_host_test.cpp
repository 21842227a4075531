#include "lua/sandbox.h"
#include "lua/system/system_host.h"

namespace stillwell::lua {
namespace {

/// Runs a script that has a file of its own, named by `path`, and must assert its way to the end.
void expectIoPasses(std::string_view script) {
    State state({.collectEagerly = true});
    SystemHost host(state);
    ASSERT_TRUE(state.run(host, "path = tmpname()", "setup.lua"));
    const Result<Values> result = state.run(host, script, "io.lua");
    std::filesystem::remove(state.text(state.global("path")));
    EXPECT_TRUE(result) << result.error().message;
}

TEST(SystemHost, WritesAndReadsEveryFormat) {
    expectIoPasses(R"(
        assert(writeto(path) and write(-1.5e3, " word rest\nline\nab\0c") and writeto())
        assert(_OUTPUT == _STDOUT and readfrom(path))
        local number, word, rest, line, bytes = read("*n", "*w", "*l", "*l", 3)
        assert(number == -1500 and word == "word" and rest == " rest" and line == "line" and bytes == "ab\0")
        assert(read("*a") == "c" and read() == nil and read(1) == nil and read("*a") == "")
        assert(seek(_INPUT, "set", 6) == 6 and read("*w") == "word" and readfrom()))");
}

TEST(SystemHost, RunsFilesAndAppends) {
    expectIoPasses(R"(
        local file = openfile(path, "w")
        assert(write(file, "return 1") and flush(file) and closefile(file))
        assert(appendto(path) and write(" + 1") and writeto() and dofile(path) == 2)
        assert(rename(path, path .. "2") and not remove(path) and remove(path .. "2")))");
}

TEST(SystemHost, GivesTheCauseOfAFailure) {
    expectIoPasses(R"(
        local file, cause, code = openfile(path, "r")
        assert(file == nil and strfind(cause, "No such file") and code > 0)
        file = openfile(path, "w")
        closefile(file)
        call(write, {file, "x"}, "x", function(message) seen = message end)
        assert(seen == "the first argument is a closed file"))");
}

TEST(SystemHost, ClosesAFileThatIsCollected) {
    expectIoPasses(R"(
        write(openfile(path, "w"), "flushed")
        collectgarbage()
        assert(read(openfile(path, "r")) == "flushed"))");
}

TEST(SystemHost, TellsWhereAFunctionIs) {
    expectIoPasses("function f() return getinfo(1), getinfo(2), getinfo(3) end\nlocal own, caller, none = f()\n"
                   "assert(own.name == 'f' and caller.what == 'main' and caller.currentline == 2 and not none)");
}

TEST(SystemHost, ExitPassesEveryHandler) {
    State state;
    SystemHost host(state);
    EXPECT_THAT([&] { return state.run(host, "call(exit, {3}, 'x')", "io.lua"); },
                testing::Throws<ExitRequest>(testing::Field(&ExitRequest::status, 3)));
}

} // namespace
} // namespace stillwell::lua
