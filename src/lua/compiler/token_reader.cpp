#include "lua/compiler/token_reader.h"

#include <fmt/core.h>

#include <algorithm>

namespace stillwell::lua {

Token TokenReader::peek() {
    if (!ahead_) {
        lexer_.read(ahead_.emplace());
    }
    return ahead_->token;
}

void TokenReader::advance() {
    sincePercent_ = at(Token::Percent) ? 1 : sincePercent_ + 1;
    if (ahead_) {
        current_ = *ahead_;
        ahead_.reset();
    } else {
        lexer_.read(current_);
    }
}

void TokenReader::expect(Token token) {
    if (!accept(token)) {
        refuse(fmt::format("expected '{}'", spelling(token)));
    }
}

void TokenReader::expectClosing(Token closing, Token opening, int line) {
    if (!accept(closing)) {
        refuse(fmt::format("expected '{}' to close the '{}' of line {}", spelling(closing), spelling(opening), line));
    }
}

void TokenReader::refuse(std::string_view cause) const {
    constexpr std::size_t mostShown = 40;
    const std::string_view shown = current_.text.substr(0, std::min(current_.text.find('\n'), mostShown));
    const std::string found =
        at(Token::EndOfText) ? std::string(spelling(Token::EndOfText)) : fmt::format("'{}'", shown);
    const char* hint = at(Token::Percent) || sincePercent_ <= 2 ? "; for a remainder, Lua 4.0 has mod(a, b)" : "";
    throw SyntaxError{current_.line, fmt::format("{}, but found {}{}", cause, found, hint)};
}

} // namespace stillwell::lua
