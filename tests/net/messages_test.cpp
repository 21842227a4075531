#include "net/link/channel.h"
#include "net/link/guess_limit.h"
#include "net/messages.h"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

namespace stillwell::net {
namespace {

using namespace std::chrono_literals;

PadSample arbitraryPad() {
    const auto byte = [] { return *rc::gen::element<std::uint8_t>(0, 128, 128, 200, 255); };
    PadSample pad{
        *rc::gen::arbitrary<bool>(), *rc::gen::arbitrary<std::uint16_t>(), {byte(), byte()}, {byte(), byte()}};
    std::ranges::generate(pad.pressure, byte);
    return pad;
}

RC_GTEST_PROP(Messages, AnyPulseComesBackAndFitsADatagram, (std::uint32_t step, std::uint16_t clock)) {
    Pulse pulse{.step = step, .paused = true, .heardUntil = 3, .firstStep = 4, .clock = clock, .echo = UINT16_MAX};
    pulse.runs.resize(*rc::gen::inRange<std::size_t>(0, Pulse::mostRuns + 1));
    std::ranges::generate(pulse.runs, [] { return PadRun{arbitraryPad(), 200}; });
    const auto back = std::get<Pulse>(decode(encode(pulse), false));
    RC_ASSERT(back.step == step && back.clock == clock && back.echo == UINT16_MAX);
    RC_ASSERT(std::ranges::equal(back.runs, pulse.runs, {}, &PadRun::pad, &PadRun::pad));
    RC_ASSERT(encode(pulse).size() < 1200U);
}

const std::vector<Message>& oneOfEach() {
    static const std::vector<Message> messages{Introduction{"Bo", {"1.0", {{"built-in", 5}}}},
                                               Welcome{"stillwell-replay 1\n"},
                                               Pulse{.runs = {{}, {unplugged}}},
                                               HostEdit{3, game::LuaEdit{"x = 1"}},
                                               HostCheck{30, {.whole = 9}},
                                               Farewell{}};
    return messages;
}

TEST(Messages, AGuestCanSendOnlyItsNameItsPadAndItsFarewell) {
    for (const Message& message : oneOfEach()) {
        EXPECT_EQ(encode(decode(encode(message), true)), encode(message));
        if (std::holds_alternative<Welcome>(message) || std::holds_alternative<HostEdit>(message) ||
            std::holds_alternative<HostCheck>(message)) {
            EXPECT_THROW(decode(encode(message), false), Malformed);
        }
    }
}

TEST(Messages, ANameIsPlainTextOnOneLine) {
    const auto arrived = [](const std::string& name) {
        return std::get<Introduction>(decode(encode(Introduction{name}), false)).name;
    };
    EXPECT_EQ(arrived("Zoë <b>\n\x1B"), "Zoë <b> ?");
    EXPECT_EQ(arrived(std::string(23, 'a') + "é"), std::string(23, 'a'));
    std::string bytes = encode(Introduction{"a"});
    bytes[2] = '\x1B';
    EXPECT_THROW(decode(bytes, false), Malformed);
}

RC_GTEST_PROP(Messages, DamageIsMalformedOrAnotherMessage, (const std::string& noise)) {
    std::string bytes = encode(*rc::gen::elementOf(oneOfEach()));
    bytes.replace(*rc::gen::inRange<std::size_t>(0, bytes.size()), *rc::gen::inRange(0, 4), noise.substr(0, 3));
    try {
        const std::string again = encode(decode(bytes, true));
        RC_ASSERT(encode(decode(again, true)) == again);
    } catch (const Malformed& fault) {
        RC_ASSERT(!std::string_view(fault.what()).empty());
    }
}

std::pair<Cipher, Cipher> ciphersOf(std::string_view hostCode, std::string_view guestCode) {
    const std::string salt = KeyExchange::makeSalt();
    const KeyExchange host(hostCode, salt);
    const KeyExchange guest(guestCode, salt);
    return {host.finish(guest.share(), true), guest.finish(host.share(), false)};
}

TEST(Secrecy, OnlyTheSameCodeOpensAPacketAndOnlyAsItWasSent) {
    const auto [host, guest] = ciphersOf("K7QM-2XPD", " k7qm 2xpd");
    std::string sealed = guest.seal("my pad", 5);
    EXPECT_EQ(sealed.find("my pad"), std::string::npos);
    EXPECT_EQ(host.open(sealed, 5), "my pad");
    EXPECT_FALSE(host.open(sealed, 6));
    EXPECT_FALSE(guest.open(sealed, 5));
    EXPECT_FALSE(ciphersOf("K7QM-2XPD", "K7QM-2XPD").first.open(sealed, 5));
    sealed[0] ^= 1;
    EXPECT_FALSE(host.open(sealed, 5));
    EXPECT_FALSE(host.open("", 5));

    const auto [otherHost, wrongGuest] = ciphersOf("K7QM-2XPD", "K7QM-2XPE");
    EXPECT_FALSE(otherHost.open(wrongGuest.seal("guess", 2), 2));
    EXPECT_THROW(std::ignore = KeyExchange("a", "salt").finish(std::string(32, '\0'), true), Malformed);
    EXPECT_THAT(makeJoinCode(),
                testing::AllOf(testing::MatchesRegex("[2-9A-Z]{4}-[2-9A-Z]{4}"), testing::Ne(makeJoinCode())));
}

TEST(GuessLimit, AStrangerLocksOutOnlyHimselfAndACrowdIsHeldToOneASecond) {
    GuessLimit limit;
    const auto guesses = [&](std::chrono::seconds at, bool fromMany) {
        const auto now = GuessLimit::Time(1h + at);
        int judged = 0;
        for (std::uint32_t attempt = 0; attempt < 100; ++attempt) {
            if (const std::uint32_t address = fromMany ? 100 + attempt : 1; limit.allows(address, now)) {
                limit.noteWrongGuess(address, now);
                ++judged;
            }
        }
        return judged;
    };
    EXPECT_EQ(guesses(0s, false), 3);
    EXPECT_TRUE(limit.allows(2, GuessLimit::Time(1h)));
    EXPECT_EQ(guesses(9s, false), 0);
    EXPECT_EQ(guesses(10s, false), 1);
    EXPECT_EQ(guesses(60s, true), 30);
    EXPECT_EQ(guesses(62s, true), 2);
}

} // namespace
} // namespace stillwell::net
