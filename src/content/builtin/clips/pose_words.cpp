#include "content/builtin/clips/pose_words.h"

#include "base/text.h"

#include <algorithm>

namespace stillwell::content::keying {

namespace {

struct ControlName {
    std::string_view one;
    std::string_view both; ///< Empty for a control that has no sides.
    Control control;
    int numbers;
};

constexpr std::array<ControlName, 11> controlNames{{
    {"at", "", Control::At, 3},
    {"hips", "", Control::Hips, 3},
    {"chest", "", Control::Chest, 3},
    {"head", "", Control::Head, 3},
    {"hand", "hands", Control::Hand, 3},
    {"elbow", "elbows", Control::Elbow, 1},
    {"fist", "fists", Control::Fist, 1},
    {"aim", "aims", Control::Aim, 3},
    {"foot", "feet", Control::Foot, 3},
    {"ankle", "ankles", Control::Ankle, 3},
    {"knee", "knees", Control::Knee, 1},
}};

bool namesControl(std::string_view name, const ControlName& control) {
    if (control.both.empty()) {
        return name == control.one;
    }
    return name == control.both || ((name.starts_with('l') || name.starts_with('r')) && name.substr(1) == control.one);
}

Result<> readNamedPose(std::string_view word, const NamedPoses& poses, std::vector<PoseEdit>& edits) {
    const bool mirror = word.starts_with('~');
    const auto pose = poses.find(word.substr(mirror ? 1 : 0));
    if (pose == poses.end()) {
        return fail("there is no pose called '{}'; define it with a pose statement above this line", word);
    }
    constexpr std::size_t maxEdits = 256;
    if (edits.size() + pose->second.size() > maxEdits) {
        return fail("this line's poses come to more than {} settings; name fewer", maxEdits);
    }
    for (const PoseEdit& edit : pose->second) {
        edits.push_back(mirror ? edit.mirrored() : edit);
    }
    return {};
}

} // namespace

Result<Vec3> readClipNumbers(std::string_view text, int count, std::string_view what) {
    Vec3 result{0};
    std::string_view rest = text;
    for (int index = 0; index < count; ++index) {
        const std::size_t end = index + 1 < count ? rest.find(',') : rest.size();
        const auto number = end == std::string_view::npos ? std::nullopt : parseNumber<float>(rest.substr(0, end));
        if (!number || std::abs(*number) > maxClipNumber) {
            return fail("{} needs {} from -{} to {}, not '{}'", what,
                        count == 1 ? "a number" : fmt::format("{} numbers with commas and no spaces, each", count),
                        maxClipNumber, maxClipNumber, text);
        }
        result[index] = *number;
        rest.remove_prefix(std::min(end + 1, rest.size()));
    }
    return result;
}

Result<> readPoseWord(std::string_view word, const NamedPoses& poses, std::vector<PoseEdit>& edits) {
    const std::size_t equals = word.find('=');
    if (equals == std::string_view::npos) {
        return readNamedPose(word, poses, edits);
    }
    const bool adds = word.substr(0, equals).ends_with('+');
    const std::string_view name = word.substr(0, adds ? equals - 1 : equals);
    const auto control =
        std::ranges::find_if(controlNames, [name](const ControlName& each) { return namesControl(name, each); });
    if (control == controlNames.end()) {
        return fail("'{}' is not a control; use at, hips, chest, head, or l or r before hand, elbow, fist, aim, foot, "
                    "ankle or knee",
                    name);
    }
    const bool pinned = control->control == Control::Hand && word.substr(equals + 1).starts_with('@');
    const Result<Vec3> value = readClipNumbers(word.substr(equals + (pinned ? 2 : 1)), control->numbers, name);
    if (!value) {
        return fail(value.error());
    }
    edits.push_back({pinned ? Control::HandPoint : control->control, name.starts_with('l') ? Side::Left : Side::Right,
                     *value, adds});
    if (name == control->both) {
        edits.push_back(edits.back().mirrored());
    }
    return {};
}

} // namespace stillwell::content::keying
