#include "lua/compiler/lexer.h"

#include "lua/number_text.h"

#include <fmt/core.h>
#include <xxhash.h>

#include <algorithm>
#include <array>
#include <utility>

namespace stillwell::lua {
namespace {

bool isNameCharacter(char c) {
    return isLetter(c) || isDigit(c) || c == '_';
}

} // namespace

std::string_view spelling(Token token) {
    static constexpr auto spellings =
        std::to_array<std::string_view>({"a name", "a number", "a string", "the end of the script",
                                         "and",    "break",    "do",       "else",
                                         "elseif", "end",      "for",      "function",
                                         "if",     "local",    "nil",      "not",
                                         "or",     "repeat",   "return",   "then",
                                         "until",  "while",    "+",        "-",
                                         "*",      "/",        "^",        "%",
                                         "=",      "==",       "~=",       "<",
                                         "<=",     ">",        ">=",       "(",
                                         ")",      "{",        "}",        "[",
                                         "]",      ";",        ":",        ",",
                                         ".",      "..",       "..."});
    return spellings[static_cast<std::size_t>(token)];
}

Lexer::Lexer(std::string_view source, std::pmr::memory_resource& memory)
    : source_(source), allocator_(&memory), buckets_(128) {
    for (auto token = static_cast<std::uint8_t>(Token::And); token <= static_cast<std::uint8_t>(Token::While);
         ++token) {
        intern(spelling(static_cast<Token>(token)))->keyword = token;
    }
    if (peek() == '#') {
        skipLine();
    }
}

Lexer::Bucket& Lexer::bucketFor(std::size_t hash, std::string_view text) {
    for (std::size_t i = hash;; ++i) {
        Bucket& bucket = buckets_[i & (buckets_.size() - 1)];
        if (bucket.symbol == nullptr || (bucket.hash == hash && bucket.symbol->text == text)) {
            return bucket;
        }
    }
}

Symbol* Lexer::intern(std::string_view text) {
    if (symbolCount_ * 2 > buckets_.size()) {
        for (const Bucket& old : std::exchange(buckets_, std::vector<Bucket>(buckets_.size() * 4))) {
            if (old.symbol != nullptr) {
                bucketFor(old.hash, old.symbol->text) = old;
            }
        }
    }
    const std::size_t hash = XXH3_64bits(text.data(), text.size());
    Bucket& bucket = bucketFor(hash, text);
    if (bucket.symbol == nullptr) {
        bucket = {hash, allocator_.new_object<Symbol>(Symbol{.text = text, .id = symbolCount_++})};
    }
    return bucket.symbol;
}

void Lexer::read(Lexeme& lexeme) {
    skipSpaceAndComments();
    const std::size_t start = position_;
    lexeme.line = line_;
    lexeme.token = scan(lexeme);
    lexeme.text = {source_.data() + start, position_ - start};
}

bool Lexer::accept(char expected) {
    const bool found = peek() == expected;
    position_ += found ? 1 : 0;
    return found;
}

void Lexer::skipLine() {
    position_ = std::min(source_.find('\n', position_), source_.size());
}

void Lexer::skipSpaceAndComments() {
    while (true) {
        const char c = peek();
        if (isSpace(c)) {
            line_ += c == '\n' ? 1 : 0;
            ++position_;
        } else if (c == '-' && peek(1) == '-') {
            skipLine();
        } else {
            return;
        }
    }
}

void Lexer::skipDigits() {
    while (isDigit(peek())) {
        ++position_;
    }
}

Token Lexer::scan(Lexeme& lexeme) {
    const char c = peek();
    if (isLetter(c) || c == '_') {
        return name(lexeme);
    }
    if (isDigit(c) || (c == '.' && isDigit(peek(1)))) {
        return numeral(lexeme);
    }
    if (c == '"' || c == '\'') {
        return quotedString(lexeme);
    }
    if (c == '[' && peek(1) == '[') {
        return longString(lexeme);
    }
    return position_ == source_.size() ? Token::EndOfText : punctuation();
}

Token Lexer::punctuation() {
    const char c = source_[position_++];
    switch (c) {
    case '+': return Token::Plus;
    case '-': return Token::Minus;
    case '*': return Token::Star;
    case '/': return Token::Slash;
    case '^': return Token::Caret;
    case '%': return Token::Percent;
    case '(': return Token::OpenParen;
    case ')': return Token::CloseParen;
    case '{': return Token::OpenBrace;
    case '}': return Token::CloseBrace;
    case '[': return Token::OpenBracket;
    case ']': return Token::CloseBracket;
    case ';': return Token::Semicolon;
    case ':': return Token::Colon;
    case ',': return Token::Comma;
    case '=': return accept('=') ? Token::Equal : Token::Assign;
    case '<': return accept('=') ? Token::LessOrEqual : Token::Less;
    case '>': return accept('=') ? Token::GreaterOrEqual : Token::Greater;
    case '.':
        if (!accept('.')) {
            return Token::Dot;
        }
        return accept('.') ? Token::Ellipsis : Token::Concat;
    default:
        if (c == '~' && accept('=')) {
            return Token::NotEqual;
        }
        refuseCharacter(c);
    }
}

void Lexer::refuseCharacter(char c) const {
    if (c == '#') {
        throw SyntaxError{line_, "Lua 4.0 has no '#'; use getn(t) or strlen(s)"};
    }
    if (c == '!') {
        throw SyntaxError{line_, "Lua has no '!'; use '~=' or 'not'"};
    }
    if (c > ' ' && c <= '~') {
        throw SyntaxError{line_, fmt::format("unexpected character '{}'", c)};
    }
    throw SyntaxError{line_, fmt::format("unexpected byte {:#04x}; outside strings and comments use plain ASCII, with "
                                         "straight quotes",
                                         static_cast<unsigned char>(c))};
}

Token Lexer::name(Lexeme& lexeme) {
    const std::size_t start = position_;
    while (isNameCharacter(peek())) {
        ++position_;
    }
    lexeme.symbol = intern(source_.substr(start, position_ - start));
    return static_cast<Token>(lexeme.symbol->keyword);
}

Token Lexer::numeral(Lexeme& lexeme) {
    const std::size_t start = position_;
    if (peek() == '0' && peek(1) == 'x' && isNameCharacter(peek(2))) {
        throw SyntaxError{line_,
                          "Lua 4.0 has no hexadecimal numbers; write it in decimal, or use tonumber(\"ff\", 16)"};
    }
    skipDigits();
    if (accept('.') && peek() == '.') {
        throw SyntaxError{line_, "put a space between a number and '..'"};
    }
    skipDigits();
    if (accept('e') || accept('E')) {
        position_ += peek() == '+' || peek() == '-' ? 1 : 0;
        skipDigits();
    }
    const std::string_view text = source_.substr(start, position_ - start);
    const std::optional<double> number = textToNumber(text);
    if (!number) {
        throw SyntaxError{line_, fmt::format("'{}' is not a number", text)};
    }
    lexeme.number = *number;
    return Token::Number;
}

char Lexer::escape() {
    if (isDigit(peek())) {
        int code = 0;
        for (int digits = 0; digits < 3 && isDigit(peek()); ++digits) {
            code = code * 10 + (source_[position_++] - '0');
        }
        if (code > 255) {
            throw SyntaxError{line_, fmt::format("the escape \\{} is above 255", code)};
        }
        return static_cast<char>(code);
    }
    const char c = source_[position_++];
    line_ += c == '\n' ? 1 : 0;
    const std::size_t named = std::string_view("abfnrtv").find(c);
    return named == std::string_view::npos ? c : "\a\b\f\n\r\t\v"[named];
}

Token Lexer::quotedString(Lexeme& lexeme) {
    const char quote = source_[position_++];
    std::size_t end = position_;
    bool hasEscapes = false;
    for (; end < source_.size() && source_[end] != quote && source_[end] != '\n'; ++end) {
        if (source_[end] == '\\') {
            hasEscapes = true;
            ++end;
        }
    }
    if (end >= source_.size() || source_[end] != quote) {
        throw SyntaxError{line_, fmt::format("this string lacks its closing {}", quote)};
    }
    std::string_view text = source_.substr(position_, end - position_);
    if (hasEscapes) {
        char* const decoded = allocator_.allocate_object<char>(text.size());
        char* out = decoded;
        while (position_ < end) {
            *out++ = accept('\\') ? escape() : source_[position_++];
        }
        text = {decoded, out};
    }
    position_ = end + 1;
    lexeme.symbol = intern(text);
    return Token::String;
}

Token Lexer::longString(Lexeme& lexeme) {
    position_ += 2;
    const std::size_t start = position_;
    for (int open = 1; open > 0;) {
        if (position_ == source_.size()) {
            throw SyntaxError{lexeme.line, "this string lacks its closing ]]"};
        }
        const char c = source_[position_++];
        if ((c == '[' || c == ']') && accept(c)) {
            open += c == '[' ? 1 : -1;
        }
        line_ += c == '\n' ? 1 : 0;
    }
    lexeme.symbol = intern(source_.substr(start, position_ - 2 - start));
    return Token::String;
}

} // namespace stillwell::lua
