#pragma once

#include "base/fields.h"
#include "ui/painter.h"

namespace stillwell::ui {

enum class CreditStyle : std::uint8_t { Heading, RoleAndName, Text, Subheading };

/// The end credits: a list of lines that rolls up the screen once.
class Credits {
public:
    static constexpr std::size_t capacity = 4096;

    /// Makes them ready to roll. Loading them again starts a new list.
    void load();
    /// False if the list is full.
    bool add(CreditStyle style, std::string_view role, std::string_view name);
    /// Does nothing unless they are loaded and standing still.
    void start() { rolling_ = loaded_; }

    [[nodiscard]] bool loaded() const { return loaded_; }
    [[nodiscard]] bool rolling() const { return rolling_; }

    /// True when the last line has left, which unloads them.
    bool update();
    void draw(Canvas& canvas) const;

private:
    struct Line {
        CreditStyle style;
        std::string role;
        std::string name;
        bool repeatsRole = false;
        float below = 0; ///< GUI units from the first line.
        STILLWELL_FIELDS(style, role, name, repeatsRole, below)
    };

    static float gapBetween(const Line& above, const Line& line);
    [[nodiscard]] float heightOf(const Line& line) const;

    std::vector<Line> lines_;
    bool loaded_ = false;
    bool rolling_ = false;
    std::int64_t steps_ = 0;

public:
    STILLWELL_FIELDS(lines_, loaded_, rolling_, steps_)
};

} // namespace stillwell::ui
