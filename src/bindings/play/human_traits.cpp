#include "bindings/play/play_bindings.h"

namespace stillwell::bindings {
namespace {

using sim::Traits;

void setDemigod(Game& game, Human& human, bool enabled, float share) {
    human.traits.demigod = enabled;
    if (enabled) {
        game.world.rules.demigodShare = within(share, 0, 1);
    }
}

void scaleDamage(Game& /*game*/, Human& human, float factor) {
    human.damageScale = within(factor, 0, 100);
}

void scaleBody(Game& /*game*/, Human& human, float scale) {
    human.scale = within(scale, 0.5F, 1.5F);
}

void renameHuman(Game& /*game*/, Human& human, std::string_view name) {
    human.name = name;
}

void markHuman(Game& /*game*/, Human& human, std::string_view /*icon*/, std::int32_t /*unknown*/) {
    human.traits.marked = true;
}

void unmarkHuman(Game& /*game*/, Human& human) {
    human.traits.marked = false;
}

void makeInvincible(Game& game, Crew crew, bool enabled) {
    game.world.gangs[crew.id].invincible = enabled;
    members<setTrait<&Traits::invulnerable>>(game, crew, enabled);
}

} // namespace

void bindHumanTraits(BindingTable& table) {
    table.bind("HuSetGodMode", on<setTrait<&Traits::invulnerable>>);
    table.bind("HuSetDemiGodMode", on<setDemigod>);
    table.bind("HuSetTireless", on<setTrait<&Traits::tireless>>);
    table.bind("HuSetNoTarget", on<setTrait<&Traits::untargetable>>);
    table.bind("HuSetNoAutoLock", on<setTrait<&Traits::unlockable>>);
    table.bind("HuSetUngrabbable", on<setTrait<&Traits::ungrabbable>>);
    table.bind("HuBlockGrab", on<setTrait<&Traits::ungrabbable>>);
    table.bind("HuBlockTackle", on<setTrait<&Traits::untackleable>>);
    table.bind("HuSetUngroundable", on<setTrait<&Traits::ungroundable>>);
    table.bind("HuSetUnstunnable", on<setTrait<&Traits::unstunnable>>);
    table.bind("HuSetNoReact", on<setTrait<&Traits::unflinching>>);
    table.bind("HuSetBlockFromReact", on<setTrait<&Traits::unflinching>>);
    table.bind("HuSetReducedReact", on<setTrait<&Traits::sturdy>>);
    table.bind("HuSetIncreasedReact", on<setTrait<&Traits::forceful>>);
    table.bind("HuSetPushable", on<setTrait<&Traits::unpushable, false>>);
    table.bind("HuSetMass", on<setTrait<&Traits::unpushable>>);
    table.bind("HuSetKillerMode", on<setTrait<&Traits::killer>>);
    table.bind("HuSetDoubleDamage", on<setTrait<&Traits::doubleDamage>>);
    table.bind("HuSetKeepWeapon", on<setTrait<&Traits::keepsWeapon>>);
    table.bind("HuSetNoThrowWeapon", on<setTrait<&Traits::neverThrows>>);
    table.bind("HuBlockJump", on<setTrait<&Traits::neverJumps>>);
    table.bind("HuBlockClimb", on<setTrait<&Traits::neverClimbs>>);
    table.bind("HuSetPreventRage", on<setTrait<&Traits::neverRages>>);
    table.bind("HuSetNoEscape", on<setTrait<&Traits::neverEscapes>>);
    table.bind("HuSetRevivable", on<setTrait<&Traits::unrevivable, false>>);
    table.bind("HuSetMug", on<setTrait<&Traits::unmuggable, false>>);
    table.bind("HuLockMovement", on<setTrait<&Traits::rooted>>);
    table.bind("HuLockPad", on<setTrait<&Traits::buttonsLocked>>);
    table.bind("HuLockPadMovement", on<setTrait<&Traits::stickLocked>>);
    table.bind("HuApplyDamageModifier", on<scaleDamage>);
    table.bind("HuSetScale", on<scaleBody>);
    table.bind("HuSetName", on<renameHuman>);
    table.bind("HuAttachSpinningIcon", on<markHuman>, Status::Partial);
    table.bind("HuRemoveSpinningIcon", on<unmarkHuman>);
    table.bind("GangAttachSpinningIcon", on<members<markHuman>>, Status::Partial);
    table.bind("GangRemoveSpinningIcon", on<members<unmarkHuman>>);
    table.bind("GangInvincible", on<makeInvincible>);
    table.bind("GangSetTargetable", on<members<setTrait<&Traits::untargetable, false>>>);
    table.bind("GangSetAttackable", on<members<setTrait<&Traits::untargetable, false>>>);
}

} // namespace stillwell::bindings
