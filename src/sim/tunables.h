#pragma once

#include "base/fields.h"
#include "base/result.h"

#include <span>
#include <string_view>
#include <variant>

namespace stillwell::sim {

/// The numbers that can be changed while the game runs. `tunableTable` gives each one's units, range and meaning.
struct Tunables {
    float stickDeadZone = 0.12F;
    float runThreshold = 0.95F;
    float acceleration = 24;
    float turnWalking = 20;
    float turnJogging = 18;
    float turnRunning = 18;
    float turnSprinting = 16;
    float turnInStance = 24;
    float turnEase = 2;
    float turnCarry = 0.8F;
    float leanFactor = 0.4F;
    float leanFactorWalking = 8;

    float bodyRadius = 0.35F;
    float playerFactor = 1.4286F;
    float footGap = 0.05F;
    float stepHeight = 0.25F;
    float airRadius = 0.5F;

    float sprintDrain = 20;

    float jumpMinimumSpeed = 3.3F;
    float jumpUpSpeed = 5.5F;
    float jumpClimbableCheck = 5.5F;
    float airTurn = 4;

    float lowProbe = 0.69F;
    float highProbe = 1.7F;
    float climbReach = 1.5F;
    float climbRunningReach = 4.5F;
    float probeBehind = 0.4F;
    float fenceTopLimit = 0.25F;
    float fenceCeiling = 2.5F;
    float wallWindowLow = 1.7F;
    float wallWindowHigh = 2.91F;
    float shortWallWindowLow = 0.7F;
    float shortWallWindowHigh = 1.7F;

    float positionLag = 0.22F;
    float collisionMargin = 0.2F;
    float closestAfterCollision = 0.5F;
    bool autoCentre = true;
    bool onePlayerCamera = true;
    float leashNear = 4.8F;
    float leashFar = 5.3F;
    float cameraPitch = 13;
    float lookAtHeight = 1.4F;

    int historyHold = 7;
    bool snapsNeedTarget = true;
    int s1Hit = 2;
    int s1WindowOpen = 6;
    int s1WindowClose = 15;
    int s1Recovery = 17;
    int s1End = 20;
    float grabSearchScale = 1.25F;
    float powerEndurance = 0.25F;
    float grabStrikeCost = 0.2F;
    float powerDrain = 15;
    int ragePointsCap = 25;
    float rageFactorUnderCap = 1;
    float rageFactorOverCap = 0.1F;
    int rageHold = 5000;
    int mashGain = 250;
    int mashDecay = 15;
    int mashTarget = 1000;
    float mugStick = 0.5F;
    float mugTolerance = 50;
    int mugPeriod = 2500;
    int mugRequired = 5000;
    int mugFailTime = 50000;
    float theftStick = 0.8F;
    float theftLargestStep = 90;
    int theftStages = 4;
    int theftTurns = 3;
    int theftPause = 250;

    bool cutsceneLetterbox = true;

    STILLWELL_FIELDS(stickDeadZone, runThreshold, acceleration, turnWalking, turnJogging, turnRunning, turnSprinting,
                     turnInStance, turnEase, turnCarry, leanFactor, leanFactorWalking, bodyRadius, playerFactor,
                     footGap, stepHeight, airRadius, sprintDrain, jumpMinimumSpeed, jumpUpSpeed, jumpClimbableCheck,
                     airTurn, lowProbe, highProbe, climbReach, climbRunningReach, probeBehind, fenceTopLimit,
                     fenceCeiling, wallWindowLow, wallWindowHigh, shortWallWindowLow, shortWallWindowHigh, positionLag,
                     collisionMargin, closestAfterCollision, autoCentre, onePlayerCamera, leashNear, leashFar,
                     cameraPitch, lookAtHeight, historyHold, snapsNeedTarget, s1Hit, s1WindowOpen, s1WindowClose,
                     s1Recovery, s1End, grabSearchScale, powerEndurance, grabStrikeCost, powerDrain, ragePointsCap,
                     rageFactorUnderCap, rageFactorOverCap, rageHold, mashGain, mashDecay, mashTarget, mugStick,
                     mugTolerance, mugPeriod, mugRequired, mugFailTime, theftStick, theftLargestStep, theftStages,
                     theftTurns, theftPause, cutsceneLetterbox)
};

struct TunableInfo {
    std::string_view path; // category/label
    std::variant<float Tunables::*, int Tunables::*, bool Tunables::*> field;
    double minimum;
    double maximum;
    double step;
    std::string_view units;
    std::string_view help;
};

/// Every tunable, in menu order.
std::span<const TunableInfo> tunableTable();

/// The tunable with this path in any letter case, or null.
const TunableInfo* findTunable(std::string_view path);

/// A switch reads 0 or 1.
double tunableValue(const Tunables& tunables, const TunableInfo& info);

/// Refuses an unknown path, and a value that is out of range or not of the tunable's type.
Result<void> setTunable(Tunables& tunables, std::string_view path, double value);

} // namespace stillwell::sim
