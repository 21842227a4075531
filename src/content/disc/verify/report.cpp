#include "content/disc/verify/report.h"

#include <algorithm>

namespace stillwell::content::disc {
namespace {

/// Enough to show a pattern, and few enough to paste.
constexpr std::size_t shownFaults = 8;

std::string faultLines(const std::vector<std::string>& faults) {
    std::string lines;
    for (std::size_t i = 0; i < std::min(faults.size(), shownFaults); ++i) {
        lines += fmt::format("  error: {}\n", faults[i]);
    }
    if (faults.size() > shownFaults) {
        lines += fmt::format("  and {} more errors\n",
                             groupedDigits(static_cast<std::int64_t>(faults.size() - shownFaults)));
    }
    return lines;
}

std::string tallyLine(const Tally& tally, std::size_t labelWidth) {
    const std::string verdict = !tally.applies() ? "not applicable: " + tally.notApplicableBecause
                                : tally.agrees() ? "ok"
                                                 : "DIFFERS";
    return fmt::format("  {:<{}} {:>14} {:>14}  {}\n", tally.label, labelWidth,
                       tally.applies() ? groupedDigits(tally.counted) : "-", groupedDigits(tally.expected), verdict);
}

} // namespace

std::string groupedDigits(std::int64_t number) {
    std::string digits = std::to_string(number);
    for (auto at = std::ssize(digits) - 3; at > (number < 0 ? 1 : 0); at -= 3) {
        digits.insert(at, ",");
    }
    return digits;
}

Report makeReport(const FormatChecks& checks, const std::vector<std::string>& unreadEntries) {
    std::size_t labelWidth = 0;
    for (const auto& check : checks) {
        for (const Tally& tally : check->tallies()) {
            labelWidth = std::max(labelWidth, tally.label.size());
        }
    }
    std::string text;
    std::size_t figures = 0;
    std::size_t agreeing = 0;
    std::size_t inapplicable = 0;
    std::size_t errors = unreadEntries.size();
    for (const auto& check : checks) {
        text += fmt::format("{:<{}} {:>14} {:>14}\n", check->name(), labelWidth + 2, "counted", "expected");
        for (const Tally& tally : check->tallies()) {
            text += tallyLine(tally, labelWidth);
            agreeing += tally.agrees() ? 1 : 0;
            inapplicable += tally.applies() ? 0 : 1;
        }
        figures += check->tallies().size();
        errors += check->faults().size();
        text += faultLines(check->faults()) + "\n";
    }
    if (!unreadEntries.empty()) {
        text += "Entries that could not be read\n" + faultLines(unreadEntries) + "\n";
    }
    const std::size_t differing = figures - agreeing - inapplicable;
    const bool allAgree = differing == 0 && errors == 0;
    text += allAgree ? fmt::format("All {} figures agree, with no errors.", agreeing)
                     : fmt::format("Of {} figures: {} agree, {} differ. Errors: {}.", agreeing + differing, agreeing,
                                   differing, errors);
    if (inapplicable > 0) {
        text += fmt::format(" Not applicable to a folder, and so not compared: {} more.", inapplicable);
    }
    return {text + "\n", allAgree};
}

} // namespace stillwell::content::disc
