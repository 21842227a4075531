#include "timeline/replay/replay_text.h"

#include "game/script/plain_value.h"

#include <utf8.h>

namespace stillwell::timeline {
namespace {

/// A block's line begins with a mark that says how it ends in the file that it stands for.
struct BlockMark {
    char mark;
    std::string_view ending;
};
constexpr std::array blockMarks{BlockMark{':', "\r\n"}, BlockMark{'|', "\n"}};

bool isPlainText(std::string_view text) {
    return utf8::is_valid(text.begin(), text.end()) && printable(text) == text;
}

std::string blockLine(std::string_view line) {
    for (const auto [mark, ending] : blockMarks) {
        if (line.ends_with(ending)) {
            const std::string_view body = line.substr(0, line.size() - ending.size());
            std::string written = body.empty() ? std::string{mark} : fmt::format("{} {}", mark, body);
            return needsNoQuotes(written) ? written : inQuotes(line);
        }
    }
    return inQuotes(line);
}

} // namespace

std::string inQuotes(std::string_view bytes) {
    std::string source = game::luaQuoted(bytes);
    if (isPlainText(source)) {
        return source;
    }
    std::string ascii;
    for (const unsigned char byte : source) {
        ascii += byte < 0x7F ? std::string{static_cast<char>(byte)} : fmt::format("\\{}", static_cast<int>(byte));
    }
    return ascii;
}

bool needsNoQuotes(std::string_view text) {
    return !text.empty() && !text.starts_with('"') && !text.starts_with('#') && trimmed(text) == text &&
           text.find('\n') == std::string_view::npos && isPlainText(text);
}

std::string blockText(std::string_view bytes) {
    std::string text;
    while (!bytes.empty()) {
        const std::size_t length = std::min(bytes.find('\n'), bytes.size() - 1) + 1;
        text += blockLine(bytes.substr(0, length)) + '\n';
        bytes.remove_prefix(length);
    }
    return text;
}

void ReplayLines::expectLineEnd() const {
    if (!lineEnded()) {
        rejectLine("'{:.40}' is left over at the end of the line; remove it, or put a # before it", rest_);
    }
}

bool ReplayLines::nextLine() {
    for (expectLineEnd(); lineEnded() && !unread_.empty(); unread_ = unread_.subspan(1)) {
        rest_ = unread_.front().text;
        lineNumber_ = unread_.front().number;
    }
    return !lineEnded();
}

std::string_view ReplayLines::word(std::string_view what, std::string_view stops) {
    const std::size_t stop = std::min(rest_.find_first_of(stops), rest_.size());
    std::string_view head = rest_.substr(0, stop);
    const std::string_view found = takeWord(head);
    if (found.empty()) {
        rejectLine("{} is missing here", what);
    }
    rest_ = trimmed(rest_.substr(found.size()));
    return found;
}

std::string ReplayLines::text(std::string_view what) {
    return rest_.starts_with('"') ? quotedText() : std::string(word(what));
}

bool ReplayLines::take(char letter) {
    const bool next = rest_.starts_with(letter);
    rest_ = trimmed(rest_.substr(next ? 1 : 0));
    return next;
}

bool ReplayLines::takeKeyword(std::string_view keyword) {
    std::string_view head = rest_.substr(0, rest_.find('#'));
    const bool next = equalIgnoringCase(takeWord(head), keyword);
    rest_ = trimmed(rest_.substr(next ? keyword.size() : 0));
    return next;
}

std::string ReplayLines::quotedText() {
    std::string bytes;
    std::size_t at = 1;
    while (at < rest_.size() && rest_[at] != '"') {
        if (rest_[at] != '\\' || at + 1 == rest_.size()) {
            bytes += rest_[at++];
            continue;
        }
        ++at;
        const std::string_view digits = rest_.substr(at, 3);
        std::uint8_t byte = 0;
        const auto [stop, error] = std::from_chars(digits.data(), digits.data() + digits.size(), byte);
        if (error == std::errc::result_out_of_range) {
            rejectLine("\\{} is not a byte; use \\0 to \\255", digits);
        }
        const char letter = rest_[at] == 'n' ? '\n' : rest_[at] == 'r' ? '\r' : rest_[at] == 't' ? '\t' : rest_[at];
        bytes += error == std::errc{} ? static_cast<char>(byte) : letter;
        at += std::max<std::ptrdiff_t>(stop - digits.data(), 1);
    }
    if (at >= rest_.size()) {
        rejectLine("a text has no closing quote; a line break inside one is written \\n");
    }
    rest_ = trimmed(rest_.substr(at + 1));
    return bytes;
}

std::string ReplayLines::block() {
    std::string bytes;
    for (expectLineEnd(); !unread_.empty(); expectLineEnd()) {
        const std::string_view line = unread_.front().text;
        const auto* kind = std::ranges::find(blockMarks, line.front(), &BlockMark::mark);
        if (kind == blockMarks.end() && !line.starts_with('"') && !line.starts_with('#')) {
            break;
        }
        rest_ = line;
        lineNumber_ = unread_.front().number;
        unread_ = unread_.subspan(1);
        if (kind != blockMarks.end()) {
            bytes += rest().substr(line.substr(1).starts_with(' ') ? 2 : 1);
            bytes += kind->ending;
        } else if (line.starts_with('"')) {
            bytes += quotedText();
        }
    }
    return bytes;
}

std::uint64_t ReplayLines::hex(std::size_t digits) {
    const std::string_view found = word("a hash");
    std::uint64_t value = 0;
    const char* first = found.data();
    if (found.size() != digits || std::from_chars(first, first + digits, value, 16).ptr != first + digits) {
        rejectLine("'{:.40}' is not a hash of {} hexadecimal digits; restore it, or remove the line", found, digits);
    }
    return value;
}

} // namespace stillwell::timeline
