#include "lua/compiler/compiler.h"
#include "lua/compiler/token_reader.h"

namespace stillwell::lua {
namespace {

/// An operator binds its left operand with the first priority and its right with the second.
struct alignas(4) BinaryOperator {
    Syntax kind = Syntax::Nil;
    std::uint8_t left = 0;
    std::uint8_t right = 0;
};

constexpr int unaryPriority = 7;

constexpr BinaryOperator binaryOperator(Token token) {
    switch (token) {
    case Token::And: return {Syntax::And, 1, 1};
    case Token::Or: return {Syntax::Or, 1, 1};
    case Token::NotEqual: return {Syntax::NotEqual, 2, 2};
    case Token::Equal: return {Syntax::Equal, 2, 2};
    case Token::Less: return {Syntax::Less, 2, 2};
    case Token::LessOrEqual: return {Syntax::LessOrEqual, 2, 2};
    case Token::Greater: return {Syntax::Greater, 2, 2};
    case Token::GreaterOrEqual: return {Syntax::GreaterOrEqual, 2, 2};
    case Token::Concat: return {Syntax::Concat, 4, 3};
    case Token::Plus: return {Syntax::Add, 5, 5};
    case Token::Minus: return {Syntax::Subtract, 5, 5};
    case Token::Star: return {Syntax::Multiply, 6, 6};
    case Token::Slash: return {Syntax::Divide, 6, 6};
    case Token::Caret: return {Syntax::Power, 9, 8};
    default: return {};
    }
}

/// Appends children to a node that has none yet.
class Children {
public:
    explicit Children(Node* parent) : link_(&parent->first) {}

    void add(Node* child) {
        *link_ = child;
        link_ = &child->next;
    }

private:
    Node** link_;
};

class Parser : public TokenReader {
public:
    Parser(std::string_view source, std::pmr::memory_resource& memory)
        : TokenReader(source, memory), allocator_(&memory) {}

    Node* script() {
        Node* body = block();
        if (!at(Token::EndOfText)) {
            refuse("expected the end of the script");
        }
        return body;
    }

private:
    // Nodes.

    Node* node(Syntax kind, int line, std::initializer_list<Node*> children = {}) {
        Node* made = allocator_.new_object<Node>();
        made->kind = kind;
        made->line = line;
        Children list(made);
        for (Node* child : children) {
            list.add(child);
        }
        return made;
    }

    Node* symbolNode(Syntax kind, const Symbol* symbol) {
        Node* made = node(kind, current().line);
        made->symbol = symbol;
        return made;
    }

    Node* numberNode(double number) {
        Node* made = node(Syntax::Number, current().line);
        made->number = number;
        return made;
    }

    Node* consumed(Node* made) {
        advance();
        return made;
    }

    Node* name(Syntax kind = Syntax::Name) {
        if (!at(Token::Name)) {
            refuse("expected a name");
        }
        return consumed(symbolNode(kind, current().symbol));
    }

    // Expressions.

    Node* expression(int priority = 0) {
        const SyntaxDepthGuard guard(depth_, current().line);
        Node* left = operand();
        for (BinaryOperator op = binaryOperator(current().token); op.left > priority;
             op = binaryOperator(current().token)) {
            const int line = current().line;
            advance();
            left = node(op.kind, line, {left, expression(op.right)});
        }
        return left;
    }

    Node* operand() {
        const int line = current().line;
        switch (current().token) {
        case Token::Number: return consumed(numberNode(current().number));
        case Token::String: return consumed(symbolNode(Syntax::String, current().symbol));
        case Token::Nil: return consumed(node(Syntax::Nil, line));
        case Token::Minus:
        case Token::Not: {
            const Syntax kind = at(Token::Not) ? Syntax::Not : Syntax::Negate;
            advance();
            return node(kind, line, {expression(unaryPriority)});
        }
        case Token::OpenBrace: return constructor();
        case Token::Function: advance(); return functionBody(line, false);
        case Token::OpenParen: {
            advance();
            Node* inner = expression();
            expectClosing(Token::CloseParen, Token::OpenParen, line);
            return inner;
        }
        case Token::Name:
        case Token::Percent: return variableOrCall();
        default: refuse("expected a value");
        }
    }

    void expressions(Children& list) {
        do {
            list.add(expression());
        } while (accept(Token::Comma));
    }

    Node* expressionList(Syntax kind, bool present) {
        Node* made = node(kind, current().line);
        if (Children list(made); present) {
            expressions(list);
        }
        return made;
    }

    Node* variableOrCall() {
        Node* left = name(accept(Token::Percent) ? Syntax::Upvalue : Syntax::Name);
        while (true) {
            const int line = current().line;
            if (accept(Token::Dot)) {
                left = node(Syntax::Index, line, {left, name(Syntax::String)});
            } else if (accept(Token::OpenBracket)) {
                left = node(Syntax::Index, line, {left, expression()});
                expectClosing(Token::CloseBracket, Token::OpenBracket, line);
            } else if (accept(Token::Colon)) {
                left = withArguments(name(Syntax::MethodCall), left);
            } else if (at(Token::OpenParen) || at(Token::OpenBrace) || at(Token::String)) {
                left = withArguments(node(Syntax::Call, line), left);
            } else {
                return left;
            }
        }
    }

    Node* withArguments(Node* call, Node* callee) {
        Children list(call);
        list.add(callee);
        if (at(Token::OpenBrace) || at(Token::String)) {
            list.add(operand());
            return call;
        }
        const int line = current().line;
        expect(Token::OpenParen);
        if (!at(Token::CloseParen)) {
            expressions(list);
        }
        expectClosing(Token::CloseParen, Token::OpenParen, line);
        return call;
    }

    Node* constructor() {
        Node* table = consumed(node(Syntax::Table, current().line));
        Children parts(table);
        if (!atEndOfPart()) {
            parts.add(constructorPart(atRecordField()));
        }
        if (accept(Token::Semicolon) && !at(Token::CloseBrace)) {
            const bool isRecord = atRecordField();
            if (table->first != nullptr && (table->first->kind == Syntax::Record) == isRecord) {
                refuse("a constructor has one list part and one record part; expected the other after ';'");
            }
            parts.add(constructorPart(isRecord));
        }
        expectClosing(Token::CloseBrace, Token::OpenBrace, table->line);
        return table;
    }

    [[nodiscard]] bool atEndOfPart() const { return at(Token::Semicolon) || at(Token::CloseBrace); }
    bool atRecordField() { return at(Token::OpenBracket) || (at(Token::Name) && peek() == Token::Assign); }

    Node* constructorPart(bool isRecord) {
        Node* part = node(isRecord ? Syntax::Record : Syntax::List, current().line);
        Children items(part);
        do {
            if (atRecordField() != isRecord) {
                refuse("expected ';' between a constructor's list items and its named fields");
            }
            if (isRecord) {
                items.add(recordKey());
                expect(Token::Assign);
            }
            items.add(expression());
        } while (accept(Token::Comma) && !atEndOfPart());
        return part;
    }

    Node* recordKey() {
        if (!accept(Token::OpenBracket)) {
            return name(Syntax::String);
        }
        Node* key = expression();
        expect(Token::CloseBracket);
        return key;
    }

    Node* functionBody(int line, bool isMethod) {
        Node* parameters = node(Syntax::List, line);
        Children list(parameters);
        if (isMethod) {
            list.add(symbolNode(Syntax::Name, lexer().intern("self")));
        }
        expect(Token::OpenParen);
        for (bool more = !at(Token::CloseParen); more; more = accept(Token::Comma)) {
            if (accept(Token::Ellipsis)) {
                list.add(symbolNode(Syntax::Ellipsis, lexer().intern("arg")));
                break;
            }
            list.add(name());
        }
        expect(Token::CloseParen);
        return node(Syntax::Function, line, {parameters, blockToEnd(Token::Function, line)});
    }

    // Statements.

    [[nodiscard]] bool atEndOfBlock() const {
        return at(Token::End) || at(Token::Else) || at(Token::Elseif) || at(Token::Until) || at(Token::EndOfText);
    }

    Node* block() {
        const SyntaxDepthGuard guard(depth_, current().line);
        Node* made = node(Syntax::Block, 0);
        Children statements(made);
        while (!atEndOfBlock()) {
            Node* latest = statement();
            statements.add(latest);
            accept(Token::Semicolon);
            if ((latest->kind == Syntax::Return || latest->kind == Syntax::Break) && !atEndOfBlock()) {
                refuse("'return' and 'break' must come last in their block");
            }
        }
        made->line = current().line;
        return made;
    }

    Node* blockToEnd(Token opening, int line) {
        Node* body = block();
        expectClosing(Token::End, opening, line);
        return body;
    }

    Node* loopBody(Token opening, int line) {
        expect(Token::Do);
        return blockToEnd(opening, line);
    }

    Node* statement() {
        const int line = current().line;
        if (at(Token::Name) || at(Token::Percent)) {
            return assignmentOrCall(line);
        }
        if (accept(Token::If)) {
            return ifStatement(line);
        }
        if (accept(Token::Local)) {
            return localStatement(line);
        }
        if (accept(Token::Return)) {
            return expressionList(Syntax::Return, !atEndOfBlock() && !at(Token::Semicolon));
        }
        if (accept(Token::Function)) {
            return functionStatement(line);
        }
        if (accept(Token::For)) {
            return forStatement(line);
        }
        if (accept(Token::While)) {
            return node(Syntax::While, line, {expression(), loopBody(Token::While, line)});
        }
        if (accept(Token::Repeat)) {
            Node* body = block();
            expectClosing(Token::Until, Token::Repeat, line);
            return node(Syntax::Repeat, line, {body, expression()});
        }
        if (accept(Token::Do)) {
            return blockToEnd(Token::Do, line);
        }
        if (accept(Token::Break)) {
            return node(Syntax::Break, line);
        }
        refuse("expected a statement");
    }

    Node* assignmentOrCall(int line) {
        Node* target = variableOrCall();
        if (target->isCall()) {
            return target;
        }
        Node* targets = node(Syntax::List, line);
        Children list(targets);
        list.add(target);
        while (accept(Token::Comma)) {
            list.add(variableOrCall());
        }
        if (!accept(Token::Assign)) {
            refuse("expected '=' or the arguments of a call");
        }
        return node(Syntax::Assign, line, {targets, expressionList(Syntax::List, true)});
    }

    Node* ifStatement(int line) {
        Node* made = node(Syntax::If, line);
        Children parts(made);
        do {
            parts.add(expression());
            expect(Token::Then);
            parts.add(block());
        } while (accept(Token::Elseif));
        if (accept(Token::Else)) {
            parts.add(block());
        }
        expectClosing(Token::End, Token::If, line);
        return made;
    }

    Node* localStatement(int line) {
        if (at(Token::Function)) {
            throw SyntaxError{line, "Lua 4.0 has no 'local function'; write 'local name = function'"};
        }
        Node* names = node(Syntax::List, line);
        Children list(names);
        do {
            list.add(name());
        } while (accept(Token::Comma));
        return node(Syntax::Local, line, {names, expressionList(Syntax::List, accept(Token::Assign))});
    }

    Node* functionStatement(int line) {
        Node* target = name();
        const bool isMethod = at(Token::Colon);
        if (accept(Token::Dot) || accept(Token::Colon)) {
            target = node(Syntax::Index, line, {target, name(Syntax::String)});
        }
        Node* values = node(Syntax::List, line, {functionBody(line, isMethod)});
        return node(Syntax::Assign, line, {node(Syntax::List, line, {target}), values});
    }

    Node* forStatement(int line) {
        Node* variable = name();
        if (accept(Token::Assign)) {
            Node* start = expression();
            expect(Token::Comma);
            Node* limit = expression();
            Node* step = accept(Token::Comma) ? expression() : numberNode(1);
            return node(Syntax::NumericFor, line, {variable, start, limit, step, loopBody(Token::For, line)});
        }
        if (!accept(Token::Comma)) {
            refuse("expected 'for i = first, last' or 'for key, value in table'");
        }
        Node* second = name();
        if (!at(Token::Name) || current().text != "in") {
            refuse("expected 'in'");
        }
        advance();
        return node(Syntax::TableFor, line, {variable, second, expression(), loopBody(Token::For, line)});
    }

    std::pmr::polymorphic_allocator<> allocator_;
    int depth_ = 0;
};

} // namespace

Result<SyntaxTree> parse(std::string_view source, std::string_view file) {
    SyntaxTree tree{.memory = std::make_unique<std::pmr::monotonic_buffer_resource>()};
    try {
        Parser parser(source, *tree.memory);
        tree.block = parser.script();
        tree.symbolCount = parser.lexer().symbolCount();
        return tree;
    } catch (const SyntaxError& error) {
        return fail("{}:{}: {}", file, error.line, error.cause);
    }
}

} // namespace stillwell::lua
