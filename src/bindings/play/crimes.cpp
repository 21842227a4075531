#include "bindings/play/play_bindings.h"
#include "game/script/gang_life.h"
#include "sim/entities.h"

namespace stillwell::bindings {
namespace {

Result<> reportCrimeAt(Game& game, Vec3 spot, std::int32_t /*kind*/, float /*radius*/, std::int32_t /*severity*/,
                       Handle offender, Handle /*victim*/, std::int32_t /*flags*/) {
    game.charge(game.world.humans.size());
    const auto* human = game.world.find<Human>(offender);
    if (human == nullptr) {
        return staleHandle(offender, "human");
    }
    return sim::checkPoint(spot).map([&] { game::reportCrime(game, spot, *human); });
}

void setCrimeReporting(Game& game, bool enabled) {
    game.script.play.reportsCrime = enabled;
}

} // namespace

void bindCrimes(BindingTable& table) {
    table.bind("CrimeIsHappening", &reportCrimeAt, Status::Partial);
    table.bind("ReportCrime", &setCrimeReporting, Status::Partial);
}

} // namespace stillwell::bindings
