#pragma once

#include "lua/compiler/syntax_tree.h"

#include <string>
#include <string_view>
#include <vector>

namespace stillwell::lua {

enum class Token : std::uint8_t {
    Name,
    Number,
    String,
    EndOfText,
    And,
    Break,
    Do,
    Else,
    Elseif,
    End,
    For,
    Function,
    If,
    Local,
    Nil,
    Not,
    Or,
    Repeat,
    Return,
    Then,
    Until,
    While,
    Plus,
    Minus,
    Star,
    Slash,
    Caret,
    Percent,
    Assign,
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    OpenParen,
    CloseParen,
    OpenBrace,
    CloseBrace,
    OpenBracket,
    CloseBracket,
    Semicolon,
    Colon,
    Comma,
    Dot,
    Concat,
    Ellipsis
};

std::string_view spelling(Token token);

struct Lexeme {
    Token token = Token::EndOfText;
    int line = 1;
    std::string_view text;          ///< As it stands in the source.
    const Symbol* symbol = nullptr; ///< Of a Name or String.
    double number = 0;
};

/// Cuts source text into tokens. Throws SyntaxError.
class Lexer {
public:
    /// Symbols are made in `memory`.
    Lexer(std::string_view source, std::pmr::memory_resource& memory);

    void read(Lexeme& lexeme);
    /// `text` must last as long as the symbol.
    Symbol* intern(std::string_view text);
    [[nodiscard]] std::uint32_t symbolCount() const { return symbolCount_; }

private:
    struct Bucket {
        std::size_t hash = 0;
        Symbol* symbol = nullptr;
    };

    [[nodiscard]] char peek(std::size_t ahead = 0) const {
        return position_ + ahead < source_.size() ? source_[position_ + ahead] : '\0';
    }
    bool accept(char expected);
    void skipLine();
    void skipSpaceAndComments();
    void skipDigits();
    Token scan(Lexeme& lexeme);
    Token punctuation();
    Token name(Lexeme& lexeme);
    Token numeral(Lexeme& lexeme);
    Token quotedString(Lexeme& lexeme);
    Token longString(Lexeme& lexeme);
    char escape();
    Bucket& bucketFor(std::size_t hash, std::string_view text);
    [[noreturn]] void refuseCharacter(char c) const;

    std::string_view source_;
    std::pmr::polymorphic_allocator<> allocator_;
    std::size_t position_ = 0;
    int line_ = 1;
    std::vector<Bucket> buckets_;
    std::uint32_t symbolCount_ = 0;
};

} // namespace stillwell::lua
