#include "devmenu/path.h"

#include "base/text.h"

namespace stillwell::devmenu {
namespace {

constexpr std::string_view escapedInPaths = "/=\\";

bool startsWithEscape(std::string_view text) {
    return text.size() > 1 && text[0] == '\\' && escapedInPaths.find(text[1]) != std::string_view::npos;
}

std::string withoutEscapes(std::string_view text) {
    std::string label;
    for (; !text.empty(); text.remove_prefix(1)) {
        text.remove_prefix(startsWithEscape(text) ? 1 : 0);
        label += text.front();
    }
    return label;
}

} // namespace

Lines splitPath(std::string_view path) {
    Lines labels;
    while (!path.empty()) {
        const std::size_t end = std::min(findUnescaped(path, '/'), path.size());
        if (const std::string_view label = trimmed(path.substr(0, end)); !label.empty()) {
            labels.push_back(withoutEscapes(label));
        }
        path.remove_prefix(std::min(end + 1, path.size()));
    }
    return labels;
}

std::string joinPath(std::string_view parent, std::string_view label) {
    std::string path;
    path.reserve(parent.size() + label.size() + 1);
    path.append(parent).append(parent.empty() ? "" : "/");
    for (const char character : label) {
        if (escapedInPaths.find(character) != std::string_view::npos) {
            path += '\\';
        }
        path += character;
    }
    return path;
}

std::size_t findUnescaped(std::string_view text, char separator) {
    for (std::size_t at = 0; at < text.size(); at += startsWithEscape(text.substr(at)) ? 2 : 1) {
        if (text[at] == separator) {
            return at;
        }
    }
    return std::string_view::npos;
}

std::size_t lastLabelStart(std::string_view path) {
    std::size_t start = 0;
    for (std::size_t slash = 0; (slash = findUnescaped(path.substr(start), '/')) != std::string_view::npos;) {
        start += slash + 1;
    }
    return start;
}

} // namespace stillwell::devmenu
