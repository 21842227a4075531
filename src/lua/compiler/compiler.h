#pragma once

#include "base/result.h"
#include "lua/bytecode/prototype.h"
#include "lua/compiler/syntax_tree.h"

#include <string>
#include <string_view>

// The stages from a file to bytecode. Errors read `file:line: cause`.
namespace stillwell::lua {

/// A file's source text as the parser wants it: without a byte-order mark, and with every line ended by a line feed.
Result<std::string> cleanSource(std::string_view bytes, std::string_view file);

/// Checks the grammar. The tree is there for tools as well.
Result<SyntaxTree> parse(std::string_view source, std::string_view file);

/// Checks scopes and limits, and generates the code.
Result<Program> generate(const SyntaxTree& tree, std::string_view file);

/// Both of those.
Result<Program> compile(std::string_view source, std::string_view file);

/// From the bytes of a file, which holds source text or a chunk.
Result<Program> readProgram(std::string_view bytes, std::string_view file);

} // namespace stillwell::lua
