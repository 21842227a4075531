#include "content/builtin/clips/clip_reader.h"

#include "base/text.h"
#include "content/builtin/clips/clip_script.h"
#include "content/builtin/clips/pose_words.h"

#include <algorithm>
#include <utility>

namespace stillwell::content {

namespace keying {
namespace {

constexpr std::array<std::string_view, 6> limbWords{"lhand", "rhand", "lfoot", "rfoot", "weapon", "body"};
constexpr std::array<std::string_view, 5> eventWords{"footstep", "whoosh", "impact", "fall", "use"};
constexpr std::array<std::string_view, 2> sideWords{"left", "right"};

/// The words of one statement. The first mistake is kept and later reads give harmless values, so that a statement is
/// read straight through and checked once.
class ClipStatement {
public:
    explicit ClipStatement(std::string_view text) : rest_(text) {}

    [[nodiscard]] bool more() const { return !rest_.empty() && !error_; }
    [[nodiscard]] const std::optional<Error>& error() const { return error_; }

    template <typename... Args>
    void reject(fmt::format_string<Args...> format, Args&&... args) {
        keep(Result<>(fail(format, std::forward<Args>(args)...)));
    }

    template <typename T>
    void keep(const Result<T>& result) {
        if (!result && !error_) {
            error_ = result.error();
        }
    }

    std::string_view word(std::string_view what) {
        if (rest_.empty()) {
            reject("{} is missing", what);
        }
        return takeWord(rest_);
    }

    /// Takes `text` if the next word is it or, when it ends in '=', begins with it.
    bool accept(std::string_view text) {
        std::string_view after = rest_;
        const bool found = text.ends_with('=') ? rest_.starts_with(text) : takeWord(after) == text;
        if (found) {
            rest_ = trimmed(rest_.substr(text.size()));
        }
        return found;
    }

    ClipStatement& expect(std::string_view label) {
        if (!accept(label)) {
            reject("expected {} next", label);
        }
        return *this;
    }

    int whole(std::string_view what, int low, int high) {
        const std::string_view text = word(what);
        const std::optional<int> value = parseNumber<int>(text);
        if (!value || *value < low || *value > high) {
            reject("{} must be a whole number from {} to {}, not '{}'", what, low, high, text);
            return low;
        }
        return *value;
    }

    Vec3 numbers(std::string_view what, int count) {
        const Result<Vec3> value = readClipNumbers(word(what), count, what);
        keep(value);
        return value.value_or(Vec3{0});
    }

    float number(std::string_view what) { return numbers(what, 1).x; }
    ClipId id() { return static_cast<ClipId>(whole("the clip's id", 0, clipIdCount - 1)); }

    template <typename Enum>
    Enum choice(std::string_view what, std::span<const std::string_view> words) {
        const std::string_view text = word(what);
        const auto found = std::ranges::find(words, text);
        if (found != words.end()) {
            return static_cast<Enum>(found - words.begin());
        }
        std::string list;
        for (const std::string_view each : words) {
            list += fmt::format(" {}", each);
        }
        reject("{} cannot be '{}'; use one of:{}", what, text, list);
        return Enum{};
    }

private:
    std::string_view rest_;
    std::optional<Error> error_;
};

class ClipReader {
public:
    Result<> read(const ClipFile& file) {
        const std::string text = lowerCase(file.text);
        const auto lines = statementLines(text, file.name);
        if (!lines) {
            return fail(lines.error());
        }
        const auto beginsClip = [](const TextLine& line) { return line.text.starts_with("clip"); };
        if (text.size() > maxClipFileBytes ||
            std::cmp_greater(std::ranges::count_if(*lines, beginsClip), maxClipsInFile)) {
            return fail("{}: a file holds at most {} clips and {} bytes; split it", file.name, maxClipsInFile,
                        maxClipFileBytes);
        }
        category_ = "Other";
        for (const TextLine& line : *lines) {
            ClipStatement statement(line.text);
            const std::string_view keyword = statement.word("a keyword");
            if (keyword == "clip") {
                if (Result<> done = finishClip(file.name); !done) {
                    return done;
                }
                clipLine_ = line.number;
            }
            readStatement(keyword, statement);
            if (statement.more()) {
                statement.reject("did not expect '{}' after this {} statement", statement.word(""), keyword);
            }
            if (statement.error()) {
                return fail("{}:{}: {}", file.name, line.number, statement.error()->message);
            }
        }
        return finishClip(file.name);
    }

    [[nodiscard]] const AnimationSet& set() const { return set_; }

private:
    void readStatement(std::string_view keyword, ClipStatement& words) {
        if (keyword == "category") {
            category_ = words.word("the category's name");
            if (!category_.empty() && category_[0] >= 'a' && category_[0] <= 'z') {
                category_[0] = static_cast<char>(category_[0] - 'a' + 'A');
            }
        } else if (keyword == "pose") {
            const std::string name(words.word("the pose's name"));
            poses_[name] = readEdits(words);
        } else if (keyword == "clip") {
            beginClip(words);
        } else if (script_) {
            readClipStatement(keyword, words, *script_);
        } else {
            words.reject("'{}' cannot come before a clip; begin with category, pose or clip", keyword);
        }
    }

    void readClipStatement(std::string_view keyword, ClipStatement& words, ClipScript& script) {
        Clip& clip = script.header;
        if (keyword == "key") {
            readKey(words, script);
        } else if (keyword == "mirror") {
            script.secondHalfMirrors = true;
        } else if (keyword == "move") {
            readPath(words, script);
        } else if (keyword == "speed") {
            readSpeeds(words, script);
        } else if (keyword == "plant") {
            readPlants(words, script);
        } else if (keyword == "lift") {
            script.lift = words.number("the lift");
        } else if (keyword == "strike") {
            readStrike(words, clip);
        } else if (keyword == "event") {
            const auto kind = words.choice<ClipEvent::Kind>("the event", eventWords);
            clip.events.push_back({words.whole("the event's update", 0, clip.length - 1), kind});
        } else if (keyword == "partner") {
            const ClipId id = words.id();
            const Vec3 place = words.expect("at=").numbers("at", 3);
            clip.partner = ClipPartner{id, {place.x, place.y}, toRadians(place.z)};
        } else {
            words.reject("'{}' is not a statement; use category, pose, clip, key, mirror, move, speed, plant, lift, "
                         "strike, event or partner",
                         keyword);
        }
    }

    void beginClip(ClipStatement& words) {
        const ClipId id = words.id();
        const std::string_view name = words.word("the clip's name");
        script_.emplace();
        if (words.accept("like=")) {
            const std::string_view model = words.word("the clip to copy");
            if (const auto found = scripts_.find(model); found != scripts_.end()) {
                script_ = found->second;
            } else {
                words.reject("there is no clip called '{}' above this line", model);
            }
        } else {
            script_->header.length = words.expect("length=").whole("length", 1, maxClipLength);
            script_->header.loops = words.accept("loop");
        }
        script_->header.id = id;
        script_->header.name = name;
        script_->header.category = category_;
    }

    Result<> finishClip(std::string_view file) {
        if (!script_) {
            return {};
        }
        if (!script_->keys.contains(0)) {
            return fail("{}:{}: this clip has no first pose; add a line such as: key 0 idle", file, clipLine_);
        }
        if (script_->secondHalfMirrors && 2 * script_->keys.rbegin()->first >= script_->header.length) {
            return fail("{}:{}: this clip has mirror, so every key must lie in its first half", file, clipLine_);
        }
        set_.add(bakeClip(*script_));
        const std::string name = script_->header.name;
        scripts_[name] = std::move(*script_);
        script_.reset();
        return {};
    }

    std::vector<PoseEdit> readEdits(ClipStatement& words) const {
        std::vector<PoseEdit> edits;
        while (words.more()) {
            words.keep(readPoseWord(words.word(""), poses_, edits));
        }
        return edits;
    }

    /// A key edits the one that is already at its update, or else the one before it.
    void readKey(ClipStatement& words, ClipScript& script) const {
        const Clip& clip = script.header;
        const int update = words.whole("the key's update", 0, clip.loops ? clip.length - 1 : clip.length);
        const auto after = script.keys.upper_bound(update);
        ScriptKey key{after == script.keys.begin() ? KeyPose::standing() : std::prev(after)->second.pose,
                      words.accept("snap")};
        for (const PoseEdit& edit : readEdits(words)) {
            key.pose.apply(edit);
        }
        script.keys[update] = key;
    }

    static void readPath(ClipStatement& words, ClipScript& script) {
        script.speeds.clear();
        script.path.clear();
        while (words.more()) {
            const int update = words.whole("the move's update", 1, script.header.length);
            script.path[update] = words.numbers("the move's x,y,turn", 3);
        }
    }

    static void readSpeeds(ClipStatement& words, ClipScript& script) {
        script.path.clear();
        script.speeds.clear();
        script.bearing = words.accept("toward=") ? words.number("toward") : 0;
        do {
            script.speeds.push_back(words.number("the speed"));
        } while (words.more());
    }

    static void readPlants(ClipStatement& words, ClipScript& script) {
        const auto side = words.choice<Side>("the foot", sideWords);
        std::erase_if(script.plants, [side](const FootPlant& plant) { return plant.side == side; });
        float earliest = 0;
        while (words.more()) {
            const Vec3 span = words.numbers("the plant's from,to", 2);
            if (span.x < earliest || span.y < span.x + 1 || span.x >= static_cast<float>(script.header.length)) {
                words.reject("plants begin within the clip, last an update or more and do not overlap, for example: "
                             "plant left 0,4 9,14");
            }
            earliest = span.y;
            script.plants.push_back({side, span.x, span.y});
        }
    }

    static void readStrike(ClipStatement& words, Clip& clip) {
        StrikeWindow strike;
        strike.limb = words.choice<Limb>("the limb", limbWords);
        strike.first = words.expect("from=").whole("from", 0, clip.length);
        strike.last = words.expect("to=").whole("to", strike.first, clip.length);
        strike.hit = words.expect("hit=").whole("hit", strike.first, strike.last);
        strike.reach = words.expect("reach=").number("reach");
        clip.strike = strike;
    }

    AnimationSet set_;
    NamedPoses poses_;
    std::map<std::string, ClipScript, std::less<>> scripts_;
    std::optional<ClipScript> script_;
    std::string category_;
    int clipLine_ = 0;
};

} // namespace
} // namespace keying

Result<AnimationSet> readClipFiles(std::span<const ClipFile> files) {
    keying::ClipReader reader;
    for (const ClipFile& file : files) {
        if (const Result<> done = reader.read(file); !done) {
            return fail(done.error());
        }
    }
    return reader.set();
}

} // namespace stillwell::content
