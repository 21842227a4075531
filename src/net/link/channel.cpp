#include "net/link/channel.h"

#include <algorithm>
#include <utility>

namespace stillwell::net {
namespace {

/// Of keeping a message, so that a flood of empty ones is over the limit too.
constexpr std::size_t costOfAMessage = 64;

} // namespace

void Channel::seal(std::string_view message, Delivery delivery, WireWriter& packet) {
    const auto kind = static_cast<std::size_t>(delivery);
    const std::uint64_t number = 2 * ++sent_[kind] + kind;
    packet.number(number);
    packet.bytes += cipher_.seal(message, number);
}

bool Channel::takeIn(WireReader& packet) {
    const std::uint64_t number = packet.number();
    const std::uint64_t count = number / 2;
    std::optional<std::string> message = cipher_.open(packet.rest(), number);
    if (!message) {
        return false;
    }
    if (static_cast<Delivery>(number % 2) == Delivery::Sure) {
        waitingBytes_ += costOfAMessage + message->size();
        if (count != ++sureReceived_ || waitingBytes_ > mostWaiting_) {
            throw Malformed(count != sureReceived_ ? "it is out of order" : "it is one of far too many");
        }
        sure_.push_back(std::move(*message));
    } else if (count > newestQuick_) {
        const std::size_t ahead = std::min<std::uint64_t>(count - newestQuick_, watched);
        missed_ = (missed_ << ahead | ~(~std::bitset<watched>() << ahead)).reset(0);
        newestQuick_ = count;
        quick_ = std::move(message);
    } else if (newestQuick_ - count < watched) {
        missed_.reset(newestQuick_ - count);
    }
    return true;
}

std::optional<std::string> Channel::nextMessage() {
    if (sure_.empty()) {
        return std::exchange(quick_, std::nullopt);
    }
    std::string message = std::move(sure_.front());
    sure_.pop_front();
    waitingBytes_ -= costOfAMessage + message.size();
    return message;
}

float Channel::loss() const {
    constexpr std::size_t stillOnTheirWay = 8;
    return static_cast<float>((missed_ >> stillOnTheirWay).count()) / (watched - stillOnTheirWay);
}

} // namespace stillwell::net
