#include "devmenu/prompt/prompt.h"

#include "base/text.h"

#include <fmt/format.h>
#include <histedit.h>

#include <clocale>
#include <cstdio>
#include <poll.h>
#include <span>
#include <unistd.h>

namespace stillwell::devmenu {
namespace {

constexpr int historyLength = 1000;

bool keyArrives(std::chrono::milliseconds wait) {
    pollfd request{STDIN_FILENO, POLLIN, 0};
    return ::poll(&request, 1, static_cast<int>(wait.count())) > 0;
}

/// libedit decodes keys by the locale. This lends it UTF-8, and leaves the host's locale alone.
class Utf8Scope {
public:
    Utf8Scope() = default;
    Utf8Scope(const Utf8Scope&) = delete;
    Utf8Scope& operator=(const Utf8Scope&) = delete;
    ~Utf8Scope() { uselocale(before_); }

private:
    static inline const locale_t utf8 = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    locale_t before_ = uselocale(utf8);
};

} // namespace

class Prompt::Editor {
public:
    Editor(std::string text, Completer complete, std::filesystem::path historyFile)
        : text_(std::move(text)), complete_(std::move(complete)), historyFile_(std::move(historyFile)) {
        history(history_.get(), &event_, H_SETSIZE, historyLength);
        history(history_.get(), &event_, H_SETUNIQUE, 1);
        history(history_.get(), &event_, H_LOAD, historyFile_.c_str());
        el_set(line_.get(), EL_CLIENTDATA, this);
        el_set(line_.get(), EL_EDITOR, "emacs");
        el_set(line_.get(), EL_HIST, history, history_.get());
        el_set(line_.get(), EL_PROMPT, +[](EditLine* line) { return of(line).text_.data(); });
        el_wset(line_.get(), EL_GETCFN, +[](EditLine* line, wchar_t* key) { return of(line).readKey(*key); });
        el_set(line_.get(), EL_ADDFN, "complete", "", +[](EditLine* line, int /*key*/) { return of(line).complete(); });
        el_set(line_.get(), EL_BIND, "^I", "complete", nullptr);
    }

    std::optional<std::string> poll(std::chrono::milliseconds wait) {
        show();
        for (; !ended_ && keyArrives(wait); wait = {}) {
            int length = 0;
            const char* typed = el_gets(line_.get(), &length);
            const std::string line = typed != nullptr && length > 0 ? std::string(typed, length) : "";
            ended_ |= line == endOfInput;
            if (line.ends_with('\n')) {
                return finish(std::string(trimmed(line)));
            }
        }
        return std::nullopt;
    }

    void hide() {
        if (state_ == State::Shown) {
            std::fputs("\r\033[K", stdout);
            std::fflush(stdout);
            state_ = State::Hidden;
        }
    }

    [[nodiscard]] bool ended() const { return ended_; }

private:
    enum class State : std::uint8_t { BetweenLines, Shown, Hidden };
    static constexpr std::string_view endOfInput = "\4";

    static Editor& of(EditLine* line) {
        void* editor = nullptr;
        el_get(line, EL_CLIENTDATA, &editor);
        return *static_cast<Editor*>(editor);
    }

    void show() {
        if (state_ == State::BetweenLines) {
            el_set(line_.get(), EL_UNBUFFERED, 1); // Begins a line, and has el_gets return after each key.
        } else if (state_ == State::Hidden) {
            el_set(line_.get(), EL_REFRESH);
        }
        state_ = State::Shown;
    }

    std::string finish(std::string line) {
        el_set(line_.get(), EL_UNBUFFERED, 0);
        state_ = State::BetweenLines;
        if (!line.empty()) {
            history(history_.get(), &event_, H_ENTER, line.c_str());
            history(history_.get(), &event_, H_SAVE, historyFile_.c_str());
        }
        return line;
    }

    /// Gives up on the rest of a key sequence that does not come, so that a lone Escape cannot hold up the game.
    int readKey(wchar_t& key) {
        constexpr std::chrono::milliseconds sequenceGap{50};
        std::mbstate_t state{};
        for (char byte = 0; keyArrives(sequenceGap);) {
            if (::read(STDIN_FILENO, &byte, 1) != 1) {
                ended_ = true;
                break;
            }
            const auto used = static_cast<std::ptrdiff_t>(std::mbrtowc(&key, &byte, 1, &state));
            if (constexpr std::ptrdiff_t incomplete = -2; used != incomplete) {
                return used >= 0 ? 1 : 0;
            }
        }
        return 0;
    }

    unsigned char complete() {
        const LineInfo* info = el_line(line_.get());
        const std::string typed(info->buffer, info->cursor);
        const Completion completion = complete_(typed);
        const std::string finished = completion.appliedTo(typed);
        if (finished.size() <= typed.size() && completion.candidates.size() > 1) {
            constexpr std::size_t mostListed = 100;
            const auto listed =
                std::span(completion.candidates).first(std::min(completion.candidates.size(), mostListed));
            fmt::print("\n{}{}\n", fmt::join(listed, "  "), listed.size() < completion.candidates.size() ? " ..." : "");
            return CC_REDISPLAY;
        }
        const LineInfoW* wide = el_wline(line_.get());
        el_deletestr(line_.get(), static_cast<int>(wide->cursor - wide->buffer));
        el_insertstr(line_.get(), finished.c_str());
        return completion.candidates.empty() ? CC_REFRESH_BEEP : CC_REFRESH;
    }

    std::string text_;
    Completer complete_;
    std::filesystem::path historyFile_;
    std::unique_ptr<History, decltype(&history_end)> history_{history_init(), history_end};
    std::unique_ptr<EditLine, decltype(&el_end)> line_{el_init("devmenu", stdin, stdout, stderr), el_end};
    HistEvent event_{};
    State state_ = State::BetweenLines;
    bool ended_ = false;
};

Prompt::Prompt(std::string text, Completer complete, std::filesystem::path historyFile) {
    const Utf8Scope utf8;
    editor_ = std::make_unique<Editor>(std::move(text), std::move(complete), std::move(historyFile));
}

Prompt::~Prompt() {
    editor_->hide();
}

std::optional<std::string> Prompt::poll(std::chrono::milliseconds wait) {
    const Utf8Scope utf8;
    return editor_->poll(wait);
}

bool Prompt::ended() const {
    return editor_->ended();
}

void Prompt::makeRoom() {
    editor_->hide();
}

} // namespace stillwell::devmenu
