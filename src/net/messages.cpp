#include "net/messages.h"

#include "net/link/wire.h"
#include "timeline/replay/event_text.h"

#include <zstd.h>

namespace stillwell::net {
namespace {

constexpr std::size_t longestSourceName = 100;
constexpr std::size_t mostSources = 100;
constexpr std::uint64_t lastStep = std::uint64_t{1} << 40;

/// Which parts of a pad follow, being other than in the pad before. The pressures are then a mask and its bytes.
enum PadPart : std::uint8_t { IsConnected = 1, HasButtons = 2, HasLeft = 4, HasRight = 8, HasPressures = 16 };

std::int64_t readStep(WireReader& in) {
    return static_cast<std::int64_t>(in.number(lastStep));
}

/// As it would be if only its buttons had changed, digitally.
PadSample withButtons(PadSample pad, std::uint16_t buttons) {
    const std::uint16_t changed = pad.buttons ^ buttons;
    pad.set(changed & buttons, true);
    pad.set(changed & ~buttons, false);
    return pad;
}

void writePad(WireWriter& out, const PadSample& before, const PadSample& pad) {
    const PadSample expected = withButtons(before, pad.buttons);
    std::uint16_t pressures = 0;
    for (std::size_t bit = 0; bit < pad.pressure.size(); ++bit) {
        pressures |= pad.pressure[bit] != expected.pressure[bit] ? 1U << bit : 0;
    }
    out.byte((pad.connected ? IsConnected : 0) | (pad.buttons != before.buttons ? HasButtons : 0) |
             (pad.left != before.left ? HasLeft : 0) | (pad.right != before.right ? HasRight : 0) |
             (pressures != 0 ? HasPressures : 0));
    if (pad.buttons != before.buttons) {
        out.number(pad.buttons);
    }
    for (const auto stick : {&PadSample::left, &PadSample::right}) {
        if (pad.*stick != before.*stick) {
            out.byte((pad.*stick).x);
            out.byte((pad.*stick).y);
        }
    }
    if (pressures != 0) {
        out.number(pressures);
        for (; pressures != 0; pressures &= pressures - 1) {
            out.byte(pad.pressure[std::countr_zero(pressures)]);
        }
    }
}

PadSample readPad(WireReader& in, const PadSample& before) {
    const std::uint64_t parts = in.number(2 * HasPressures - 1);
    PadSample pad = (parts & HasButtons) != 0 ? withButtons(before, in.number(UINT16_MAX)) : before;
    pad.connected = (parts & IsConnected) != 0;
    pad.left = (parts & HasLeft) != 0 ? Stick{in.byte(), in.byte()} : pad.left;
    pad.right = (parts & HasRight) != 0 ? Stick{in.byte(), in.byte()} : pad.right;
    for (std::uint64_t rest = (parts & HasPressures) != 0 ? in.number(UINT16_MAX) : 0; rest != 0; rest &= rest - 1) {
        pad.pressure[std::countr_zero(rest)] = in.byte();
    }
    return pad;
}

void writeCompressed(WireWriter& out, std::string_view text) {
    std::string packed(ZSTD_compressBound(text.size()), '\0');
    packed.resize(ZSTD_compress(packed.data(), packed.size(), text.data(), text.size(), ZSTD_CLEVEL_DEFAULT));
    out.number(text.size());
    out.bytes += packed;
}

std::string readCompressed(WireReader& in) {
    std::string text(in.number(timeline::maxReplayBytes), '\0');
    const std::string_view packed = in.rest();
    if (ZSTD_decompress(text.data(), text.size(), packed.data(), packed.size()) != text.size()) {
        throw Malformed("its text does not unpack");
    }
    return text;
}

void writeBody(WireWriter& out, const Introduction& message) {
    out.text(asLabel(message.name, longestPlayerName));
    out.text(asLabel(message.edition.version, longestSourceName));
    out.number(message.edition.sources.size());
    for (const timeline::ContentSource& source : message.edition.sources) {
        out.text(asLabel(source.name, longestSourceName));
        out.number(source.hash);
    }
}

Message readIntroduction(WireReader& in) {
    Introduction message{in.label(longestPlayerName), {in.label(longestSourceName)}};
    message.edition.sources.resize(in.number(mostSources));
    for (timeline::ContentSource& source : message.edition.sources) {
        source = {in.label(longestSourceName), in.number()};
    }
    return message;
}

void writeBody(WireWriter& out, const Welcome& message) {
    writeCompressed(out, message.replay);
}

Message readWelcome(WireReader& in) {
    return Welcome{readCompressed(in)};
}

void writeBody(WireWriter& out, const Pulse& message) {
    out.number(message.step);
    out.byte(message.paused ? 1 : 0);
    out.number(message.heardUntil);
    out.number(message.firstStep);
    out.number(message.clock);
    out.number(message.echo ? *message.echo + 1 : 0);
    PadSample before;
    for (const PadRun& run : message.runs) {
        out.byte(run.steps);
        writePad(out, std::exchange(before, run.pad), run.pad);
    }
}

Message readPulse(WireReader& in) {
    Pulse message{readStep(in), in.number(1) == 1, readStep(in), readStep(in)};
    message.clock = in.number(UINT16_MAX);
    if (const std::uint64_t echo = in.number(UINT16_MAX + 1); echo != 0) {
        message.echo = echo - 1;
    }
    while (!in.ended() && message.runs.size() < Pulse::mostRuns) {
        const std::uint8_t steps = in.byte();
        message.runs.push_back({readPad(in, message.runs.empty() ? PadSample{} : message.runs.back().pad), steps});
    }
    return message;
}

void writeBody(WireWriter& out, const HostEdit& message) {
    writeCompressed(out, timeline::editText(message.step, message.edit));
}

Message readHostEdit(WireReader& in) {
    auto events = timeline::parseReplayEvents(readCompressed(in), "its edit");
    if (!events || events->size() != 1 || !std::holds_alternative<game::Edit>(events->front().what)) {
        throw Malformed(events ? "it holds no edit" : events.error().message);
    }
    return HostEdit{events->front().step, std::get<game::Edit>(std::move(events->front().what))};
}

void writeBody(WireWriter& out, const HostCheck& message) {
    out.number(message.step);
    out.number(message.checksum.whole);
    for (const std::uint16_t part : message.checksum.parts) {
        out.number(part);
    }
}

Message readHostCheck(WireReader& in) {
    HostCheck message{readStep(in), {.whole = in.number(), .known = timeline::Parts().set()}};
    for (std::uint16_t& part : message.checksum.parts) {
        part = in.number(UINT16_MAX);
    }
    return message;
}

void writeBody(WireWriter& out, const Farewell& message) {
    out.number(static_cast<int>(message.cause));
    out.number(message.step);
    out.number(message.parts.to_ulong());
}

Message readFarewell(WireReader& in) {
    return Farewell{static_cast<Farewell::Cause>(in.number(static_cast<int>(Farewell::Cause::Differs))), readStep(in),
                    in.number(timeline::Parts().set().to_ulong())};
}

struct MessageKind {
    Message (*read)(WireReader&);
    bool guestsMaySend = false;
};

/// In the order of Message.
constexpr std::array<MessageKind, std::variant_size_v<Message>> messageKinds{{{readIntroduction, true},
                                                                              {readWelcome},
                                                                              {readPulse, true},
                                                                              {readHostEdit},
                                                                              {readHostCheck},
                                                                              {readFarewell, true}}};

} // namespace

std::string encode(const Message& message) {
    WireWriter out;
    out.number(message.index());
    std::visit([&out](const auto& body) { writeBody(out, body); }, message);
    return std::move(out.bytes);
}

Message decode(std::string_view bytes, bool fromHost) {
    WireReader in(bytes);
    const MessageKind& kind = messageKinds[in.number(messageKinds.size() - 1)];
    if (!fromHost && !kind.guestsMaySend) {
        throw Malformed("only a host may send its kind");
    }
    Message message = kind.read(in);
    in.expectEnd();
    return message;
}

} // namespace stillwell::net
