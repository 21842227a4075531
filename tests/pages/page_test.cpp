#include "pages/page_test.h"

namespace stillwell::test {

std::set<std::string>& Pages::driven() {
    static std::set<std::string> paths;
    return paths;
}

std::string Pages::command(std::string_view line) {
    const std::string_view verb = line.substr(0, line.find(' '));
    const std::string_view argument = line.substr(std::min(verb.size() + 1, line.size()));
    const bool changes = verb == "do" || verb == "set";
    const auto node = menu().find(changes ? argument.substr(0, argument.find(" =")) : "");
    std::string answer = Scenario::command(line);
    if (changes && node && !answer.starts_with("error")) {
        driven().insert((*node)->path);
    }
    return answer;
}

std::string Pages::get(std::string_view path) {
    menu().refresh();
    const auto read = menu().get(path);
    if (!read) {
        return "error: " + read.error().message;
    }
    const devmenu::NodePtr node = menu().find(path).value();
    if (std::holds_alternative<devmenu::Watch>(node->item) || std::holds_alternative<devmenu::Log>(node->item)) {
        driven().insert(node->path);
    }
    return devmenu::toText(*read);
}

devmenu::Lines Pages::list(std::string_view path, const char* field) {
    devmenu::Lines found;
    for (const auto& item : nlohmann::json::parse(command(fmt::format("list {}", path)))) {
        found.push_back(item.at(field));
    }
    return found;
}

void Pages::forEachItem(const std::string& path, const std::function<void(const devmenu::Node&)>& visit) {
    const auto page = menu().find(path);
    for (const auto items = page ? menu().children(**page) : std::make_shared<devmenu::Nodes>();
         const auto& node : *items) {
        visit(*node);
        if (node->submenu() != nullptr) {
            forEachItem(node->path, visit);
        }
    }
}

} // namespace stillwell::test
