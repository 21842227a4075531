#include "pages/workbench.h"

namespace stillwell::pages {

Result<lua::Values> Workbench::call(std::string function, std::vector<game::PlainValue> arguments) const {
    // No script is at fault, so the traceback says nothing.
    return apply(game::CallEdit{std::move(function), std::move(arguments)}).map_error([](const Error& error) {
        return Error{error.message.substr(0, error.message.find('\n'))};
    });
}

Result<> Workbench::edit(std::string function, std::vector<game::PlainValue> arguments) const {
    return call(std::move(function), std::move(arguments)).map([](const lua::Values& /*results*/) {});
}

Result<> Workbench::editPlayer(std::string function, std::vector<game::PlainValue> arguments) const {
    if (player() == nullptr) {
        return fail("there is no player");
    }
    arguments.insert(arguments.begin(), plain(player()->handle));
    return edit(std::move(function), std::move(arguments));
}

void Workbench::notify(std::string text) {
    constexpr int noticeFrames = 90;
    notice = std::move(text);
    noticeEnd = frames + noticeFrames;
}

std::string pointText(Vec3 point) {
    // Rounded first, so that nothing reads -0.00.
    const Vec3 rounded = glm::round(point * 100.0F) / 100.0F + 0.0F;
    return fmt::format("{:.2f}, {:.2f}, {:.2f}", rounded.x, rounded.y, rounded.z);
}

std::string counted(std::int64_t count, std::string_view noun) {
    return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

} // namespace stillwell::pages
