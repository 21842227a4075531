#pragma once

#include "base/hasher.h"

#include <memory>

namespace stillwell::ui {
struct Canvas;
}

namespace stillwell::game {

class Game;

enum class ModeResult : std::uint8_t { Stay, Leave };

/// A value that holds a mode of any kind, so that `Game` need not know the kinds. A kind is a plain struct with:
///
///     static constexpr std::string_view name;
///     ModeResult update(Game&);                     only the top mode updates
///
/// and any of:
///
///     void enter(Game&);                            just before its first update
///     void exit(Game&);                             after it has left the stack, if it was entered
///     void draw(const Game&, ui::Canvas&) const;    only the topmost entered mode draws
///     static constexpr bool yieldsToLevelChange;    it is popped as soon as another level is chosen
class Mode {
public:
    class Behaviour {
    public:
        virtual ~Behaviour() = default;

        [[nodiscard]] virtual std::string_view name() const = 0;
        [[nodiscard]] virtual bool yieldsToLevelChange() const = 0;
        virtual void enter(Game& game) = 0;
        virtual ModeResult update(Game& game) = 0;
        virtual void exit(Game& game) = 0;
        virtual void draw(const Game& game, ui::Canvas& canvas) const = 0;
        virtual void hashInto(Hasher& hasher) const = 0;
        [[nodiscard]] virtual std::shared_ptr<Behaviour> clone() const = 0;
    };

    template <typename Kind>
        requires(!std::is_same_v<Kind, Mode>)
    Mode(Kind kind) : behaviour_(std::make_shared<Holder<Kind>>(std::move(kind))) {}
    Mode(const Mode& other) : behaviour_(other.behaviour_->clone()) {}
    Mode(Mode&&) = default;
    Mode& operator=(Mode other) {
        behaviour_ = std::move(other.behaviour_);
        return *this;
    }
    ~Mode() = default;

    const Behaviour* operator->() const { return behaviour_.get(); }
    /// Keeps the mode alive through a call of its own in which a script pops it.
    [[nodiscard]] std::shared_ptr<Behaviour> hold() { return behaviour_; }

    /// Null if it is of another kind.
    template <typename Kind>
    [[nodiscard]] Kind* as() const {
        return behaviour_->name() == Kind::name ? &static_cast<Holder<Kind>&>(*behaviour_).kind : nullptr;
    }
    void hashInto(Hasher& hasher) const { behaviour_->hashInto(hasher); }

private:
    template <typename Kind>
    class Holder final : public Behaviour {
    public:
        explicit Holder(Kind held) : kind(std::move(held)) {}

        [[nodiscard]] std::string_view name() const override { return Kind::name; }
        [[nodiscard]] bool yieldsToLevelChange() const override {
            return requires { requires Kind::yieldsToLevelChange; };
        }
        void enter(Game& game) override {
            if constexpr (requires { kind.enter(game); }) {
                kind.enter(game);
            }
        }
        ModeResult update(Game& game) override { return kind.update(game); }
        void exit(Game& game) override {
            if constexpr (requires { kind.exit(game); }) {
                kind.exit(game);
            }
        }
        void draw(const Game& game, ui::Canvas& canvas) const override {
            if constexpr (requires { kind.draw(game, canvas); }) {
                kind.draw(game, canvas);
            }
        }
        void hashInto(Hasher& hasher) const override {
            hasher.add(Kind::name);
            hasher.add(kind);
        }
        [[nodiscard]] std::shared_ptr<Behaviour> clone() const override { return std::make_shared<Holder>(kind); }

        Kind kind;
    };

    std::shared_ptr<Behaviour> behaviour_;
};

} // namespace stillwell::game
