#include "check/rules.h"

// Calls that Stillwell survives and the original does not, for scripts that are meant to run on both.
namespace stillwell::check {
namespace {

/// The number that a binding is sure to read for an argument without a default, counted from 0.
std::optional<double> constantArgument(const Review& review, const Node& call, int index) {
    const int count = call.childCount() - 1;
    if (index >= count) {
        return count > 0 && call.child(count).isCall() ? std::nullopt : std::optional(0.0);
    }
    return review.outline.constant(call.child(index + 1));
}

void checkPlayerIndex(Review& review, const Node& call, std::string_view binding, int index) {
    if (const auto player = constantArgument(review, call, index); player && *player >= 2) {
        review.report(call, "{} with player {} can crash the original, which does not check it; players are 0 and 1",
                      binding, *player);
    }
}

} // namespace

void checkCrashes(Review& review, const Node& call, std::string_view binding) {
    if (binding == "HUDTurnOnActionCycleAnim") {
        if (const auto frames = constantArgument(review, call, 0); frames && *frames < 1) {
            review.report(call, "{} with 0 framesPerIcon crashes the original, which divides by it; pass 1 or more",
                          binding);
        }
    } else if (binding == "HUDANLaunchEndScreen") {
        const Definitions& defined = review.definitions;
        if (constantArgument(review, call, 0) == 0 && !defined.showsEndScreen && !defined.someHidden) {
            review.report(call, "{}(false) crashes the original unless the end screen is up, and no script shows it",
                          binding);
        }
    } else if (binding == "HUDANEnableJoinMsg") {
        checkPlayerIndex(review, call, binding, 0);
    } else if (binding == "HUDShowWarCommand") {
        checkPlayerIndex(review, call, binding, 1);
    }
}

} // namespace stillwell::check
