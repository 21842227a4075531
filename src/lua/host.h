#pragma once

#include "base/result.h"

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

namespace stillwell::lua {

class Call;
class CallObserver;

/// A script as it is stored.
struct Script {
    std::string name;  ///< The file that errors name.
    std::string bytes; ///< Source text or a compiled chunk.
};

/// All that a script can reach outside its State. It is passed to each `run` and `call`, and never kept.
/// As it stands it prints to the standard streams and offers no functions and no files.
class Host {
public:
    virtual ~Host() = default;

    /// A script called the function that State::hostFunction made with this id.
    virtual void invoke(int id, Call& call);

    /// One call of `print`, without the line break.
    virtual void print(std::string_view line);

    /// An error that the script outlives: one in `dostring`, `dofile` or a protected `call`, unless the script has its
    /// own `_ERRORMESSAGE` for it. Also what it passes to `_ALERT`. An error that ends a `run` or `call` is returned
    /// from there instead, in the same form: `file:line: message`, and then a traceback.
    virtual void report(std::string_view error);

    /// Answers `dofile(name)`. The name is empty when the script gave none.
    virtual Result<Script> load(std::string_view name);

    /// The collector freed a userdata that was passed to State::releaseWhenCollected. This must not use the State.
    virtual void release(int tag, std::span<const std::byte> payload);

    /// For a profile (lua/call_observer.h). Null costs nothing.
    CallObserver* observer = nullptr;
};

} // namespace stillwell::lua
