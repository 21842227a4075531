#pragma once

#include "lua/compiler/lexer.h"

#include <optional>

namespace stillwell::lua {

/// The parser's place in the tokens, with one of look-ahead. Throws SyntaxError.
class TokenReader {
public:
    TokenReader(std::string_view source, std::pmr::memory_resource& memory) : lexer_(source, memory) { advance(); }

    Lexer& lexer() { return lexer_; }
    [[nodiscard]] const Lexeme& current() const { return current_; }
    [[nodiscard]] bool at(Token token) const { return current_.token == token; }
    Token peek();
    void advance();

    /// Moves past the token if it is there.
    bool accept(Token token) {
        const bool found = at(token);
        if (found) {
            advance();
        }
        return found;
    }
    void expect(Token token);
    void expectClosing(Token closing, Token opening, int line);
    /// Adds what was found instead.
    [[noreturn]] void refuse(std::string_view cause) const;

private:
    Lexer lexer_;
    Lexeme current_;
    std::optional<Lexeme> ahead_;
    std::size_t sincePercent_ = 2; ///< In tokens. `a % b` fails only after the `b`, as `%b` can start a statement.
};

} // namespace stillwell::lua
