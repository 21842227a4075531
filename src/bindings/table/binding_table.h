#pragma once

#include "bindings/table/arguments.h"
#include "bindings/table/results.h"

#include <unordered_map>

namespace stillwell::bindings {

using game::Game;
using sim::Handle;

enum class Status : std::uint8_t {
    Implemented,
    Partial, ///< It does some of what the original does.
    Stub,    ///< It takes its arguments and gives its default, but nothing in play changes.
    Missing,
};

std::string_view statusName(Status status);

struct Binding {
    using AnyFunction = void (*)();
    using Thunk = void (*)(const Binding&, std::size_t form, Game&, lua::Call&);

    Signature signature;
    Status status = Status::Missing;
    bool ours = false; ///< A `Dev.` function. It refuses with an error, where the game's only warn.
    std::array<AnyFunction, 2> functions{}; ///< By form.
    std::array<Thunk, 2> thunks{};

    /// Reports why the call did nothing, and gives the script its empty result.
    void refuse(std::size_t form, Game& game, lua::Call& call, const Error& error) const;
};

/// Every signature, and the functions bound to them.
///
/// A function's first parameter is the game; the rest stand for the signature's, as arguments.h allows. It may return
/// a Result, whose error becomes a warning with the script's file and line. One that does not fit its signature is a
/// mistake in the program, and throws std::logic_error.
class BindingTable final : public game::ScriptApi {
public:
    /// The text must outlive the table.
    explicit BindingTable(std::string_view signatureText);

    /// Binds the first form of `name` that is not yet bound.
    template <typename Return, typename GameRef, typename... Params>
    void bind(std::string_view name, Return (*function)(GameRef&, Params...), Status status = Status::Implemented);

    /// Adds and binds one of our own functions, such as "Dev.Teleport(x:f32, y:f32, z:f32)", from a literal.
    template <typename Function>
    void add(std::string_view form, Function function) {
        bind(declare(form), function);
    }

    /// Makes every form of `name` a stub that only takes its arguments and gives its empty result.
    void stub(std::string_view name);

    /// The game's own come first, in the order of their signatures.
    [[nodiscard]] std::span<const Binding> bindings() const { return bindings_; }

    void install(lua::State& lua) const override;
    void invoke(int id, Game& game, lua::Call& call) const override;
    [[nodiscard]] std::optional<int> idOf(std::string_view name) const override;

private:
    struct Shape {
        std::vector<bool (*)(const Parameter&)> parameters;
        std::optional<ValueType> result;
    };

    std::string_view declare(std::string_view form);
    void attach(std::string_view name, const Shape& shape, Binding::AnyFunction function, Binding::Thunk thunk,
                Status status);

    std::vector<Binding> bindings_;
    std::unordered_map<std::string_view, int> ids_;
};

namespace detail {

template <typename Param>
using ArgumentFor = Argument<std::remove_cvref_t<Param>>;

template <typename T>
void writeBack(const ArgumentSlot& slot, const T& value) {
    if constexpr (requires { Argument<T>::writeBack(slot, value); }) {
        Argument<T>::writeBack(slot, value);
    }
}

template <typename Return, typename GameRef, typename... Params, int... Index>
void callBound(const Binding& binding, std::size_t form, Game& game, lua::Call& call,
               std::integer_sequence<int, Index...>) {
    // In instructions, so that a loop of bindings is ended as soon as any other. A query costs far less than a change.
    call.charge(std::is_const_v<GameRef> ? 8 : 100);
    [[maybe_unused]] const Parameter* parameters = binding.signature.forms[form].parameters.data();
    [[maybe_unused]] std::tuple<std::remove_cvref_t<Params>...> values{
        ArgumentFor<Params>::read({call, Index, parameters[Index]})...};
    const auto run = [&] {
        return reinterpret_cast<Return (*)(GameRef&, Params...)>(binding.functions[form])(game,
                                                                                          std::get<Index>(values)...);
    };
    if constexpr (std::is_void_v<Return>) {
        run();
    } else if constexpr (requires { run().error(); }) {
        if (const Return result = run(); !result) {
            binding.refuse(form, game, call, result.error());
        } else if constexpr (!std::is_void_v<typename Return::value_type>) {
            pushResult(call, *result);
        }
    } else {
        pushResult(call, run());
    }
    (writeBack({call, Index, parameters[Index]}, std::get<Index>(values)), ...);
}

} // namespace detail

template <typename Return, typename GameRef, typename... Params>
void BindingTable::bind(std::string_view name, Return (*function)(GameRef&, Params...), Status status) {
    const auto thunk = [](const Binding& binding, std::size_t form, Game& game, lua::Call& call) {
        detail::callBound<Return, GameRef, Params...>(binding, form, game, call,
                                                      std::make_integer_sequence<int, sizeof...(Params)>{});
    };
    attach(name, {{&detail::ArgumentFor<Params>::fits...}, resultTypeOf<Return>()},
           reinterpret_cast<Binding::AnyFunction>(function), thunk, status);
}

} // namespace stillwell::bindings
