#include "base/text.h"

#include <algorithm>

namespace stillwell {
namespace {

/// Text that is pasted from a web page has these in place of spaces.
constexpr std::string_view noBreakSpace = "\xC2\xA0";

bool isBlank(char letter) {
    return letter == ' ' || (letter >= '\t' && letter <= '\r');
}

/// The bytes of the white-space character that `text` begins with, or 0.
std::size_t leadingSpace(std::string_view text) {
    return text.starts_with(noBreakSpace) ? noBreakSpace.size() : !text.empty() && isBlank(text.front()) ? 1 : 0;
}

std::size_t trailingSpace(std::string_view text) {
    return text.ends_with(noBreakSpace) ? noBreakSpace.size() : !text.empty() && isBlank(text.back()) ? 1 : 0;
}

char lowerCaseLetter(char letter) {
    return letter >= 'A' && letter <= 'Z' ? static_cast<char>(letter - 'A' + 'a') : letter;
}

} // namespace

Result<std::vector<TextLine>> textLines(std::string_view text, std::string_view file) {
    if (text.find('\0') != std::string_view::npos) {
        return fail("{}:1: this is UTF-16 or binary data; save the file as UTF-8 text", file);
    }
    text = withoutByteOrderMark(text);
    std::vector<TextLine> lines;
    for (int number = 1; !text.empty(); ++number) {
        const std::string_view line = text.substr(0, text.find_first_of("\r\n"));
        text.remove_prefix(line.size());
        text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<std::size_t>(text.size(), 1));
        if (const auto statement = trimmed(line); !statement.empty()) {
            lines.push_back({number, statement});
        }
    }
    return lines;
}

Result<std::vector<TextLine>> statementLines(std::string_view text, std::string_view file) {
    return textLines(text, file).map([](std::vector<TextLine> lines) {
        for (TextLine& line : lines) {
            line.text = trimmed(line.text.substr(0, line.text.find('#')));
        }
        std::erase_if(lines, [](const TextLine& line) { return line.text.empty(); });
        return lines;
    });
}

std::string_view withoutByteOrderMark(std::string_view text) {
    constexpr std::string_view mark = "\xEF\xBB\xBF";
    return text.starts_with(mark) ? text.substr(mark.size()) : text;
}

std::string_view trimmed(std::string_view text) {
    while (const std::size_t bytes = leadingSpace(text)) {
        text.remove_prefix(bytes);
    }
    while (const std::size_t bytes = trailingSpace(text)) {
        text.remove_suffix(bytes);
    }
    return text;
}

std::string_view takeWord(std::string_view& text) {
    text = trimmed(text);
    std::size_t length = 0;
    while (length < text.size() && leadingSpace(text.substr(length)) == 0) {
        ++length;
    }
    const std::string_view word = text.substr(0, length);
    text = trimmed(text.substr(word.size()));
    return word;
}

std::vector<std::string_view> splitWords(std::string_view text) {
    std::vector<std::string_view> words;
    for (auto word = takeWord(text); !word.empty(); word = takeWord(text)) {
        words.push_back(word);
    }
    return words;
}

std::vector<std::string_view> splitAt(std::string_view text, char separator) {
    std::vector<std::string_view> fields;
    for (auto end = text.find(separator); end != std::string_view::npos; end = text.find(separator)) {
        fields.push_back(text.substr(0, end));
        text.remove_prefix(end + 1);
    }
    fields.push_back(text);
    return fields;
}

std::string printable(std::string_view text) {
    std::string shown;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const auto byte = static_cast<unsigned char>(text[i]);
        // UTF-8 writes the second range of controls, U+0080 to U+009F, as C2 80 to C2 9F.
        const bool wideControl = byte == 0xC2 && i + 1 < text.size() && (text[i + 1] & 0xE0) == 0x80;
        i += wideControl ? 1 : 0;
        shown += wideControl || byte == 0x7F || (byte < ' ' && byte != '\t' && byte != '\n') ? '?' : text[i];
    }
    return shown;
}

bool equalIgnoringCase(std::string_view a, std::string_view b) {
    return std::ranges::equal(a, b, {}, lowerCaseLetter, lowerCaseLetter);
}

std::string lowerCase(std::string_view text) {
    std::string lowered(text);
    std::ranges::transform(lowered, lowered.begin(), lowerCaseLetter);
    return lowered;
}

std::string upperCase(std::string_view text) {
    std::string raised(text);
    std::ranges::transform(raised, raised.begin(), [](char letter) {
        return letter >= 'a' && letter <= 'z' ? static_cast<char>(letter - 'a' + 'A') : letter;
    });
    return raised;
}

} // namespace stillwell
