#include "devmenu/node.h"

#include "base/text.h"
#include "devmenu/path.h"

namespace stillwell::devmenu {

Node::Node(Item content, std::string place)
    : item(std::move(content)), path(std::move(place)), key_(lowerCase(caption().label)) {}

std::string_view Node::parentPath() const {
    return std::string_view(path).substr(0, std::max<std::size_t>(lastLabelStart(path), 1) - 1);
}

bool Node::matches(const Lines& words) const {
    return std::ranges::all_of(words, [this](const std::string& word) { return key_.find(word) != std::string::npos; });
}

Lines searchWords(std::string_view text) {
    Lines words;
    std::ranges::transform(splitWords(text), std::back_inserter(words), lowerCase);
    return words;
}

} // namespace stillwell::devmenu
