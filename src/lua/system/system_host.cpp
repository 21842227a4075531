#include "lua/system/system_host.h"

#include "base/files.h"
#include "lua/system/system_functions.h"

#include <algorithm>
#include <cstring>
#include <utility>

namespace stillwell::lua {
namespace {

template <void (*Run)(Call&)>
void withoutHost(SystemHost& /*host*/, Call& call) {
    Run(call);
}

} // namespace

std::span<const SystemHost::Function> SystemHost::functions() {
    static constexpr auto all = std::to_array<Function>({
        {"openfile", [](SystemHost& host, Call& call) { host.openFile(call); }},
        {"closefile", [](SystemHost& host, Call& call) { host.closeFile(call, call[0]); }},
        {"readfrom", [](SystemHost& host, Call& call) { host.redirect(call, input); }},
        {"writeto", [](SystemHost& host, Call& call) { host.redirect(call, output); }},
        {"appendto",
         [](SystemHost& host, Call& call) {
             host.makeCurrent(call, output, {std::fopen(call.checkCString(0), "a"), std::fclose});
         }},
        {"read", [](SystemHost& host, Call& call) { host.read(call); }},
        {"write", [](SystemHost& host, Call& call) { host.write(call); }},
        {"seek", [](SystemHost& host, Call& call) { host.seek(call); }},
        {"flush", [](SystemHost& host, Call& call) { host.flush(call); }},
        {"clock", withoutHost<systemClock>},
        {"date", withoutHost<systemDate>},
        {"execute", withoutHost<systemExecute>},
        {"exit", withoutHost<systemExit>},
        {"getenv", withoutHost<systemGetEnv>},
        {"getinfo", withoutHost<systemGetInfo>},
        {"remove", withoutHost<systemRemove>},
        {"rename", withoutHost<systemRename>},
        {"setlocale", withoutHost<systemSetLocale>},
        {"tmpname", withoutHost<systemTmpName>},
    });
    return all;
}

SystemHost::SystemHost(State& state) : openTag_(state.newTag()), closedTag_(state.newTag()) {
    for (int id = 0; id < std::ssize(functions()); ++id) {
        state.registerFunction(functions()[id].name, id);
    }
    state.setGlobal(input.standard, adopt(state, {stdin}));
    state.setGlobal(output.standard, adopt(state, {stdout}));
    state.setGlobal("_STDERR", adopt(state, {stderr}));
    for (const Direction& direction : {input, output}) {
        state.setGlobal(direction.current, state.global(direction.standard));
    }
}

SystemHost::~SystemHost() {
    for (Stream& stream : streams_) {
        close(stream);
    }
}

void SystemHost::invoke(int id, Call& call) {
    functions()[id].run(*this, call);
}

Result<Script> SystemHost::load(std::string_view name) {
    if (name.empty()) {
        return Script{.name = "(standard input)", .bytes = readRest(stdin)};
    }
    return readFile(name).map([&](std::string bytes) { return Script{std::string(name), std::move(bytes)}; });
}

void SystemHost::release(int tag, std::span<const std::byte> payload) {
    if (tag == openTag_) {
        std::uint32_t index = 0;
        std::memcpy(&index, payload.data(), sizeof index);
        close(streams_[index]);
    }
}

Value SystemHost::adopt(State& state, Stream stream) {
    const auto index =
        static_cast<std::uint32_t>(std::ranges::find(streams_, nullptr, &Stream::file) - streams_.begin());
    streams_.resize(std::max<std::size_t>(streams_.size(), index + 1));
    streams_[index] = stream;
    const Value handle = state.newUserdataOf(openTag_, index);
    state.releaseWhenCollected(handle);
    return handle;
}

bool SystemHost::close(Stream& stream) {
    if (stream.close == nullptr) {
        return true;
    }
    const Stream closing = std::exchange(stream, {});
    return closing.close(closing.file) == 0;
}

SystemHost::Stream* SystemHost::streamOf(const State& state, Value handle) {
    const std::optional<std::uint32_t> index = state.payloadOf<std::uint32_t>(handle, openTag_);
    return index ? &streams_[*index] : nullptr;
}

SystemHost::Stream& SystemHost::checkStream(Call& call, Value handle, std::string_view what) {
    Stream* const stream = streamOf(call.state(), handle);
    if (stream == nullptr) {
        call.raise(
            fmt::format("{} is {}", what, call.state().tag(handle) == closedTag_ ? "a closed file" : "not a file"));
    }
    return *stream;
}

std::pair<std::FILE*, int> SystemHost::chooseFile(Call& call, const Direction& direction) {
    if (call[0].isUserdata()) {
        return {checkStream(call, call[0]).file, 1};
    }
    return {checkStream(call, call.state().global(direction.current), direction.current).file, 0};
}

void SystemHost::openFile(Call& call) {
    const char* path = call.checkCString(0);
    std::FILE* const file = std::fopen(path, call.checkCString(1));
    if (file == nullptr) {
        return pushOutcome(call, false);
    }
    call.push(adopt(call.state(), {file, std::fclose}));
}

void SystemHost::closeFile(Call& call, Value handle) {
    Stream& stream = checkStream(call, handle);
    if (stream.close != nullptr) {
        call.state().setTag(handle, closedTag_);
    }
    pushOutcome(call, close(stream));
}

void SystemHost::redirect(Call& call, const Direction& direction) {
    State& state = call.state();
    if (call.count() == 0) {
        const Value current = state.global(direction.current);
        state.setGlobal(direction.current, state.global(direction.standard));
        return streamOf(state, current) != nullptr ? closeFile(call, current) : call.push(Value::boolean(true));
    }
    if (call[0].isUserdata()) {
        checkStream(call, call[0]);
        state.setGlobal(direction.current, call[0]);
        return call.push(call[0]);
    }
    const char* path = call.checkCString(0);
    makeCurrent(call, direction,
                *path == '|' ? Stream{popen(path + 1, direction.mode), pclose}
                             : Stream{std::fopen(path, direction.mode), std::fclose});
}

void SystemHost::makeCurrent(Call& call, const Direction& direction, Stream stream) {
    if (stream.file == nullptr) {
        return pushOutcome(call, false);
    }
    const Value handle = adopt(call.state(), stream);
    call.state().setGlobal(direction.current, handle);
    call.push(handle);
}

void SystemHost::read(Call& call) {
    auto [file, argument] = chooseFile(call, input);
    while (readByFormat(call, file, argument) && argument + 1 < call.count()) {
        ++argument;
    }
}

void SystemHost::write(Call& call) {
    auto [file, argument] = chooseFile(call, output);
    bool succeeded = true;
    for (; argument < call.count(); ++argument) {
        const std::string_view text = call.checkString(argument);
        succeeded = succeeded && std::fwrite(text.data(), 1, text.size(), file) == text.size();
    }
    pushOutcome(call, succeeded);
}

void SystemHost::seek(Call& call) {
    std::FILE* const file = checkStream(call, call[0]).file;
    const std::string_view from = call[1].isNil() ? "cur" : call.checkString(1);
    if (from != "set" && from != "cur" && from != "end") {
        call.raiseBadArgument(1, "expected \"set\", \"cur\" or \"end\"");
    }
    const int origin = from == "set" ? SEEK_SET : from == "cur" ? SEEK_CUR : SEEK_END;
    if (std::fseek(file, call[2].isNil() ? 0 : call.checkInteger(2), origin) != 0) {
        return pushOutcome(call, false);
    }
    call.push(static_cast<double>(std::ftell(file)));
}

void SystemHost::flush(Call& call) {
    pushOutcome(call, std::fflush(call.count() == 0 ? nullptr : checkStream(call, call[0]).file) == 0);
}

} // namespace stillwell::lua
