#include "ui/text/timed_text.h"

#include "base/text.h"
#include "ui/text/markup.h"

namespace stillwell::ui {
namespace {

constexpr Milliseconds shortestFreeze = 2000;
constexpr Milliseconds expiryFade = 1000;
constexpr Milliseconds continuePromptFade = 334;

Milliseconds durationOf(const MarkupToken& token) {
    constexpr float longest = 4e9F;
    return static_cast<Milliseconds>(std::min(token.number(0), longest));
}

bool asksToContinue(std::string_view line) {
    const std::string lowered = lowerCase(line);
    return lowered.find("press") != std::string::npos && lowered.find("to continue") != std::string::npos;
}

} // namespace

TimedText::TimedText(std::string markup) : markup_(std::move(markup)) {
    std::string_view lastLine;
    for (std::string_view rest = markup_; !rest.empty();) {
        const MarkupToken token = takeToken(rest);
        if (token.closes) {
            continue;
        }
        if (token.tag == Tag::DisplayTime) {
            displayTime_ = durationOf(token);
        } else if (token.tag == Tag::Freeze) {
            freeze_ = std::max(durationOf(token), shortestFreeze);
        } else if (token.tag == Tag::Break || token.tag == Tag::BreakAndDrop || token.tag == Tag::BreakForOnePlayer ||
                   token.character == '\n') {
            lastLine = rest;
        }
    }
    if (freeze_) {
        displayTime_.reset();
        withholdsLastLine_ = asksToContinue(lastLine);
    }
}

void TimedText::update(const TextTick& tick, Cues& cues) {
    if (tick.visible && !seen_) {
        seen_ = true;
        for (std::string_view rest = markup_; !rest.empty();) {
            if (const MarkupToken token = takeToken(rest); token.tag == Tag::Sound && !token.argument.empty()) {
                cues.play(token.argument);
            }
        }
    }
    // A hidden text keeps ageing, but never stops the game for a reason that the player cannot see.
    if (freeze_ && !seen_) {
        return;
    }
    ++updates_;
    if (freeze_) {
        expired_ = expired_ || age() >= *freeze_ || (age() >= shortestFreeze && tick.crossReleased);
    } else {
        expired_ = displayTime_ && age() >= *displayTime_;
    }
}

TextStyle TimedText::faded(TextStyle style) const {
    const auto share = [](Milliseconds part, Milliseconds whole) {
        return std::clamp(static_cast<float>(part) / static_cast<float>(whole), 0.0F, 1.0F);
    };
    if (displayTime_) {
        style.opacity *= share(*displayTime_ - age(), expiryFade);
    }
    if (withholdsLastLine_) {
        style.lastLineOpacity = share(age() - shortestFreeze, continuePromptFade);
    }
    return style;
}

Milliseconds TimedText::age() const {
    // The clock starts at the first update, which is when the game first lays a text out.
    return millisecondsAfter(std::max<std::int64_t>(updates_ - 1, 0));
}

} // namespace stillwell::ui
