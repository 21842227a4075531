#include "lua/compiler/compiler.h"

#include "base/text.h"
#include "lua/bytecode/chunk.h"

namespace stillwell::lua {

Result<std::string> cleanSource(std::string_view bytes, std::string_view file) {
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
        return fail("{}:1: this file is saved as UTF-16; save it as UTF-8", file);
    }
    std::string_view rest = withoutByteOrderMark(bytes);
    // Beside line feeds, a lone carriage return is data: `format("%q")` writes it as it is.
    const bool returnsEndLines = rest.find('\n') == std::string_view::npos;
    std::string source;
    source.reserve(rest.size());
    for (std::size_t end = rest.find('\r'); end != std::string_view::npos; end = rest.find('\r')) {
        source += rest.substr(0, end);
        rest.remove_prefix(end + 1);
        if (!rest.starts_with('\n')) {
            source += returnsEndLines ? '\n' : '\r';
        }
    }
    source += rest;
    return source;
}

Result<Program> compile(std::string_view source, std::string_view file) {
    return parse(source, file).and_then([&](const SyntaxTree& tree) { return generate(tree, file); });
}

Result<Program> readProgram(std::string_view bytes, std::string_view file) {
    if (isChunk(bytes)) {
        return readChunk(bytes, file);
    }
    return cleanSource(bytes, file).and_then([&](const std::string& source) { return compile(source, file); });
}

} // namespace stillwell::lua
