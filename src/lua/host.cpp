#include "lua/host.h"

#include "lua/call.h"

#include <cstdio>

namespace stillwell::lua {
namespace {

void writeLine(std::FILE* stream, std::string_view line) {
    std::fwrite(line.data(), 1, line.size(), stream);
    std::fputc('\n', stream);
}

} // namespace

void Host::invoke(int id, Call& call) {
    call.raise(fmt::format("this host has no function {}", id));
}

void Host::print(std::string_view line) {
    writeLine(stdout, line);
}

void Host::report(std::string_view error) {
    std::fflush(stdout);
    writeLine(stderr, error);
}

Result<Script> Host::load(std::string_view name) {
    return fail("cannot run '{}': this host offers no files", name);
}

void Host::release(int /*tag*/, std::span<const std::byte> /*payload*/) {}

} // namespace stillwell::lua
