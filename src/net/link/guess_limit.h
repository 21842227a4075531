#pragma once

#include <algorithm>
#include <chrono>
#include <cstdint>
#include <map>

namespace stillwell::net {

/// Limits wrong guesses at a join code: 3 at once and then 1 in 10 s from each address, so that a stranger locks out
/// only himself, and 30 at once and then 1 a second from all together.
class GuessLimit {
public:
    using Time = std::chrono::steady_clock::time_point;

    [[nodiscard]] bool allows(std::uint32_t address, Time now) const {
        const auto own = paidOffAt_.find(address);
        return allPaidOffAt_ <= now + (freeToAll - 1) * costToAll &&
               (own == paidOffAt_.end() || own->second <= now + (freeToOne - 1) * costToOne);
    }

    void noteWrongGuess(std::uint32_t address, Time now) {
        std::erase_if(paidOffAt_, [now](const auto& debtor) { return debtor.second <= now; });
        paidOffAt_.try_emplace(address, now).first->second += costToOne;
        allPaidOffAt_ = std::max(allPaidOffAt_, now) + costToAll;
    }

private:
    static constexpr int freeToOne = 3;
    static constexpr int freeToAll = 30;
    static constexpr std::chrono::seconds costToOne{10};
    static constexpr std::chrono::seconds costToAll{1};

    std::map<std::uint32_t, Time> paidOffAt_;
    Time allPaidOffAt_;
};

} // namespace stillwell::net
