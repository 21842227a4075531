#pragma once

#include "lua/state.h"

#include <cstdio>
#include <string>
#include <vector>

namespace stillwell::lua {

/// Thrown by the function `exit`, through State::run.
struct ExitRequest {
    int status = 0;
};

/// The stock io library, as a host: files, pipes, the clock and the environment, and `dofile` by path.
/// Scripts run with it can do all that the process can, so it is not for a game. It serves one State, and no copy of
/// it.
class SystemHost : public Host {
public:
    /// Adds the library's globals to the State.
    explicit SystemHost(State& state);
    SystemHost(const SystemHost&) = delete;
    SystemHost& operator=(const SystemHost&) = delete;
    ~SystemHost() override;

    void invoke(int id, Call& call) override;
    Result<Script> load(std::string_view name) override;
    void release(int tag, std::span<const std::byte> payload) override;

private:
    struct Stream {
        std::FILE* file = nullptr;          ///< Null when this place is free.
        int (*close)(std::FILE*) = nullptr; ///< Null for the standard streams.
    };

    /// Input or output.
    struct Direction {
        const char* current; ///< The names of the globals.
        const char* standard;
        const char* mode;
    };

    struct Function {
        const char* name;
        void (*run)(SystemHost& host, Call& call);
    };

    static constexpr Direction input{"_INPUT", "_STDIN", "r"};
    static constexpr Direction output{"_OUTPUT", "_STDOUT", "w"};

    static std::span<const Function> functions();

    Value adopt(State& state, Stream stream);
    static bool close(Stream& stream);
    Stream* streamOf(const State& state, Value handle);
    Stream& checkStream(Call& call, Value handle, std::string_view what = "the first argument");
    /// The file that is the first argument, or else the current one; and the index of the next argument.
    std::pair<std::FILE*, int> chooseFile(Call& call, const Direction& direction);

    void openFile(Call& call);
    void closeFile(Call& call, Value handle);
    void redirect(Call& call, const Direction& direction);
    void makeCurrent(Call& call, const Direction& direction, Stream stream);
    void read(Call& call);
    void write(Call& call);
    void seek(Call& call);
    void flush(Call& call);

    int openTag_;
    int closedTag_;
    std::vector<Stream> streams_; ///< A handle's payload is an index into this.
};

} // namespace stillwell::lua
