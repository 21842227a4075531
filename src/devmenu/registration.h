#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <ranges>
#include <utility>

namespace stillwell::devmenu {

/// Keeps something in a menu for as long as it lives. It may outlive the menu.
class [[nodiscard]] Registration {
public:
    Registration() = default;
    explicit Registration(std::function<void()> end) : end_(std::move(end)) {}
    Registration(Registration&& other) noexcept { end_.swap(other.end_); }
    Registration& operator=(Registration other) noexcept {
        end_.swap(other.end_);
        return *this;
    }
    ~Registration() {
        if (end_) {
            end_();
        }
    }

private:
    std::function<void()> end_;
};

/// Entries in the order that they were added, each of which leaves with its registration.
template <typename Entry>
class Registry {
public:
    Registry() = default;
    Registry(const Registry&) = delete;
    Registry& operator=(const Registry&) = delete;

    Registration add(Entry entry) {
        const std::uint64_t id = ++state_->version;
        state_->entries.emplace(id, std::move(entry));
        return Registration([id, weak = std::weak_ptr(state_)] {
            if (const auto state = weak.lock()) {
                ++state->version;
                state->entries.extract(id); // An entry that holds registrations ends them once the map is whole.
            }
        });
    }

    [[nodiscard]] auto entries() const { return std::views::values(state_->entries); }
    /// Changes whenever an entry comes or goes.
    [[nodiscard]] std::uint64_t version() const { return state_->version; }

private:
    struct State {
        std::map<std::uint64_t, Entry> entries;
        std::uint64_t version = 0;
    };

    std::shared_ptr<State> state_ = std::make_shared<State>();
};

} // namespace stillwell::devmenu
