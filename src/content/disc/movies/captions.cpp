#include "content/disc/movies/captions.h"

#include "base/text.h"

namespace stillwell::content::disc {
namespace {

enum class CaptionRecord : std::uint32_t { Language, Group, Card, Line };

std::string codeOfLanguage(std::string_view name) {
    static const std::map<std::string_view, std::string> codes{
        {"ENGLISH", "en"}, {"SPANISH", "es"}, {"FRENCH", "fr"}, {"ITALIAN", "it"}, {"GERMAN", "de"}};
    return codes.contains(name) ? codes.at(name) : "";
}

std::string utf8OfLatin1(std::string_view text) {
    std::string converted;
    for (const unsigned char character : text) {
        if (character >= 0x80) {
            converted += static_cast<char>(0xC0 | character >> 6);
        }
        converted += static_cast<char>(character < 0x80 ? character : 0x80 | (character & 0x3F));
    }
    return converted;
}

} // namespace

std::vector<CaptionGroup> readCaptionGroups(ByteReader chunk) {
    std::vector<CaptionGroup> groups;
    std::string language;
    // Records are read while they start before the last byte that the length counts.
    for (const std::size_t length = chunk.u16(); chunk.position() + 1 < length;) {
        const auto kind = static_cast<CaptionRecord>(chunk.u32());
        const std::string_view text = chunk.terminatedText();
        if (kind == CaptionRecord::Language) {
            language = codeOfLanguage(text);
        } else if (kind == CaptionRecord::Group) {
            groups.push_back({language, lowerCase(text)});
        } else {
            chunk.require(!groups.empty(), "a caption comes before any group");
            groups.back().lines.push_back(utf8OfLatin1(text));
            groups.back().cards += kind == CaptionRecord::Card ? 1 : 0;
        }
    }
    return groups;
}

std::vector<CaptionEvent> readCaptionEvents(const ByteReader& scene) {
    constexpr std::size_t eventBytes = 24;
    constexpr std::uint16_t captionType = 0x29;
    constexpr std::uint32_t showNext = 0;
    const std::size_t end = scene.at(0xAC).u32();
    const std::size_t count = scene.at(0x148).u16();
    scene.at(0xAC).require(count * eventBytes <= end, "the events end before there is room for them");
    std::vector<CaptionEvent> events;
    for (ByteReader list = scene.at(end - count * eventBytes).take(count * eventBytes); !list.atEnd();) {
        ByteReader event = list.take(eventBytes);
        const int frame = event.u16();
        if (event.u16() == captionType) {
            events.push_back({frame, event.u32() == showNext});
        }
    }
    return events;
}

std::vector<MovieCaption> timeCaptions(const CaptionGroup& group, std::span<const CaptionEvent> events) {
    constexpr int period = stepsPerSecond / 6;
    std::vector<MovieCaption> captions;
    for (const CaptionEvent& event : events) {
        const int step = (event.frame + period - 1) / period * period;
        if (!captions.empty()) {
            captions.back().to = std::min(captions.back().to, step);
        }
        if (event.shows && captions.size() < group.lines.size()) {
            captions.push_back({step, longestMovieSteps, group.lines[captions.size()]});
        }
    }
    return captions;
}

} // namespace stillwell::content::disc
