#include "bindings/topics.h"

namespace stillwell::bindings {
namespace {

/// What the original's boot and first mission call, and this engine has no counterpart for. None has a callback for its
/// completion; those that do are in play/scenes.cpp. To implement one, bind it and delete its line.
constexpr auto stubNames = std::to_array<std::string_view>({
    // Scenes
    "SceneAddObject",
    "GoalJoinAnimation",
    "GoalJoinFixedScene",
    "CfgDisableMusicForScenes",
    // People
    "HuAttachGear",
    "CfgGearData",
    "CfgHat",
    "HuSetFastClimber",
    "HuSetLookTarget",
    "HuShutUp",
    "HuTagPattern",
    "HuUseAnim",
    "SetDynamicAnimation",
    "KillHumans",
    "SetDeathTimer",
    "CfgSetGlobalTimeToLive",
    "CfgSpeedClass",
    "CfgAnimSpeeds",
    "CfgWarriorUpgrade",
    "CfgWorkoutParams",
    "CfgBurnTime",
    "CfgRagePowerMode",
    // Controls
    "AddCommand",
    "ResetCommands",
    "CfgAttackFromIdle",
    "CfgAutoLockAndCombat",
    "CfgDistances",
    "CfgJumpIsAction",
    "CfgPickupIsAction",
    "CfgPickupIsGrab",
    "CfgPlayerCombatWalkOnly",
    "CfgPlayerRunButton",
    "CfgSnap",
    "CamTarget",
    // Street life
    "BrCanUseWorldFlags",
    "GangCanUseWorldFlags",
    "BrSetInvestigateResponse",
    "GangSetInvestigateResponse",
    "GoalBumLogic",
    "GoalDealer",
    "SetGlobalPedRules",
    "CfgCivilianAggression",
    "GangAddTurfBox",
    "CfgEnableTurfInvasion",
    "GangClearResponders",
    "GangEnableAttackStrategies",
    "SetCopGuardArrestedRange",
    "CfgBreakAndEnterDelay",
    "CfgCanBeAttackedModifier",
    "CfgSearchCounts",
    "CfgSearchTimes",
    "CfgSetMeleeRange",
    "CfgSetTargetingPoints",
    "CfgSetTargetingPointsEx",
    "CfgSetWarriorSpotting",
    "CfgVerticalSightModifier",
    // Light, weather and paint
    "SetLight",
    "SetWorldAmbient",
    "SetFogColor",
    "SetLevelColour",
    "EnterStore",
    "ExitStore",
    "CfgSetOutdoorMode",
    "SetGammaOffset",
    "EnableShadow",
    "SetShadowColor",
    "SetShadowLightOffset",
    "QueueMotionBlurEffect",
    "SetMotionAlpha",
    "CfgScrFx",
    "SpawnParticle",
    "StartGarbage",
    "EndGarbage",
    "End3DFog",
    "EndFog",
    "EndRain",
    "EndRoomSmoke",
    "CarSetColor",
    "CarMakeGoodAsNew",
    // Sound tables
    "NewMaterialSlots",
    "SetNumberOfMaterialSlots",
    "NewMaterialSound",
    "DuplicateSoundMaterials",
    "NewAnimSlots",
    "NewAnimSound",
    "SndLoadMatrix",
    "SndAllocateCharacterVoices",
    "SndSetCommandSoundPercent",
    "CfgBreathingSound",
    "SndCfgMusicInfo",
    "CfgGangMusic",
    "SndSetListener",
    "SoundCfgInterfaceSound",
    "SoundEnableEffects",
    "SoundSetEffect",
    // The interface's words
    "CfgHUDMessage",
    "CfgTutorialMessage",
    "CfgAnnounceMessage",
    "CfgCrimeMessage",
    "CfgWarriorCommand",
    "CfgLanguage",
    // Memory and checks
    "CfgSetDatabaseSizes",
    "GetPTank",
    "ReleasePTank",
    "DoorCRCCheck",
});

} // namespace

void bindStubs(BindingTable& table) {
    for (const std::string_view name : stubNames) {
        table.stub(name);
    }
}

} // namespace stillwell::bindings
