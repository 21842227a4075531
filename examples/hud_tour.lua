-- A tour of the HUD: every part in turn, on the night street, and then every screen.
--
--     ./run --script examples/hud_tour.lua
--
-- The parts move on by themselves, and each screen when you close it. The d-pad's left goes back a stop, and down goes
-- on. From the console, Tour.show("radar") jumps to one.

-- A --script runs at every level load, and this one belongs to the street.
if Dev.LevelName() ~= "sandbox:street" then
  MenuLoadLevel("sandbox:street")
  return
end

-- The game passes numbers where a newer API would have names.
local MAIN, BONUS, SET, DONE = 0, 1, 0, 2
local CUSTOM_TEXT, CHECKPOINT = 5, 3
local PERCENT, GOT_OF_NEEDED, BAR_PANEL, VALUE, TARGET = 0, 2, 3, 1, 2
local TOP_BAR, HEALTH_BAR, GAUGE, STACK = 0, 1, 2, 3
local FADE_IN, FADE_OUT, LETTERBOX_IN, LETTERBOX_OUT = 0, 1, 2, 3
local DPAD_DOWN, DPAD_LEFT = 16384, 32768
local WARRIORS, SHARED = 0, 2
local UNTIL_CLOSED = 1e9

Tour = {stops = {}, number = 0}

-- A stop has a name and may have: a caption, its seconds, enter(), leave(), and update(share), with share from 0 to 1.
function Tour.add(stop)
  stop.seconds = stop.seconds or 5
  tinsert(Tour.stops, stop)
end

function Tour.go(number)
  if Tour.stop and Tour.stop.leave then Tour.stop.leave() end
  HUDFlushTutorialText()
  Tour.number = max(1, min(number, getn(Tour.stops)))
  -- Some screens reload the level, and with it this script. The checkpoint tells it where to take up the tour.
  SetCheckPoint(Tour.number + 1)
  Tour.stop, Tour.began = Tour.stops[Tour.number], GetGameTime()
  if Tour.stop.caption then
    HUDSetTutorialText(format("<COLOR FFB700FF>%s</COLOR>  %s", strupper(Tour.stop.name), Tour.stop.caption))
  end
  if Tour.stop.enter then Tour.stop.enter() end
end

function Tour.next() Tour.go(Tour.number + 1) end
function Tour.back() Tour.go(Tour.number - 1) end

function Tour.show(name)
  for number = 1, getn(Tour.stops) do
    if Tour.stops[number].name == name then return Tour.go(number) end
  end
  error("the tour has no stop called " .. name)
end

function Tour.update()
  local share = (GetGameTime() - Tour.began) / (1000 * Tour.stop.seconds)
  if share >= 1 then
    Tour.next()
  elseif Tour.stop.update then
    Tour.stop.update(share)
  end
end

Tour.add{
  name = "panel",
  caption = "Name, rage, score and money. <SELECT> brings it up, with the health rings.",
  enter = function()
    ForceShowPlayerHud(0, true)
    HUDSetNumIndicator(0, true, %WARRIORS)
    HUDSetNumIndicator(%SHARED, true, %WARRIORS)
  end,
  update = function(share)
    if share > 0.6 and not Tour.stop.flashing then
      Tour.stop.flashing = true
      FlashRageBar(0, 5)
    end
  end,
  leave = function()
    Tour.stop.flashing = nil
    FlashRageBar(0, 0)
    ForceShowPlayerHud(0, false)
    HUDSetNumIndicator(0, false)
    HUDSetNumIndicator(%SHARED, false)
  end,
}

Tour.add{
  name = "radar",
  caption = "A map of the level's collision, with blips, icons and zoom.",
  seconds = 8,
  enter = function()
    local places = Tour.places
    HUDRadarSetRange(35, 50)
    HUDAddRadarMissionObjective(places.goal)
    HUDSetRadarItemTexture(places.goal, 28, 1, true)
    HUDAddSecondaryRadarMissionObjective(places.alley)
    HUDSetRadarItemTexture(places.alley, 22)
    HUDSetRadarObjectFlash(places.alley, true)
    HUDAddRadarObject(places.dealer, {255, 255, 255})
    HUDSetRadarItemTexture(places.dealer, 29, 0.8)
    foreachi(Tour.people, function(_, human) HUDAddRadarHuman(human) end)
  end,
  update = function(share) HUDSetRadarZoomScale(share < 0.6 and 1 or 0.4) end,
  leave = function()
    foreach(Tour.places, function(_, place) HUDDeleteRadarObject(place) end)
    foreachi(Tour.people, function(_, human) HUDDeleteRadarObject(human) end)
    HUDSetRadarZoomScale(1)
    HUDRadarSetRange(50, 75)
  end,
}

Tour.add{
  name = "objective",
  enter = function()
    HUDSetAnnounceMsg(%CUSTOM_TEXT, "<DISPLAYTIME 4000><BIGFONT><SIZE 2>The Long Way Home")
    HUDSetObjective(%MAIN, "Reach the boardwalk before the Kestrels do.", %SET, false, 2000)
    HUDSetObjective(%BONUS, "Tag the wall in the alley.", %SET, false, 2000)
  end,
  leave = function()
    HUDSetAnnounceMsg(%CUSTOM_TEXT, "")
    HUDRemoveAllGoalText()
    HUDSetObjective(%BONUS, "", 1)
  end,
}

Tour.add{name = "announcement", seconds = 2.1, enter = function() HUDSetAnnounceMsg(%CHECKPOINT) end}

Tour.add{
  name = "hint",
  caption = "Text can be <COLOR 49B749FF>coloured</COLOR>, <SIZE 1.3>sized</SIZE>, <PULSE 400>pulsed</PULSE> or " ..
    "<BIGFONT>headlined</BIGFONT>. Ça va? Привет!<CR>Buttons: <S><X><O><T> <L1><R1><L2><R2> <DU><DD> <SDL> <START><CR>" ..
    "Icons: <MONEYFONT><FIST> <RARREST> <RDEAD> <BOBJ> <ROBJ> <YOBJ> <RFLASH> <RSPRAY> <RPEDRAT> <RCALLGANG></MONEYFONT>",
}

Tour.add{
  name = "counters",
  caption = "Five panels, in four forms.",
  enter = function()
    local panels = {HUDGetNewPH(%GOT_OF_NEEDED, "Tags"), HUDGetNewPH(%PERCENT, "Damage"), HUDGetNewPH(%BAR_PANEL, "Paint")}
    HUDSetPHValue(panels[1], %TARGET, 6)
    HUDSetPHValue(panels[1], %VALUE, 2, true, 0, true)
    Tour.stop.panels = panels
  end,
  update = function(share)
    HUDSetPHValue(Tour.stop.panels[2], %VALUE, 100 * share, true, 0)
    HUDSetPHValue(Tour.stop.panels[3], %VALUE, 1 - share, true, 0)
    HUDSetPHLabelFlashing(Tour.stop.panels[3], share > 0.6)
  end,
  leave = function() foreachi(Tour.stop.panels, function(_, panel) HUDReleasePH(panel) end) end,
}

Tour.add{
  name = "scoreboard",
  caption = "The stopwatch, and rows that sort themselves.",
  enter = function()
    W_SetStopWatch(13000, 0)
    W_ShowStopWatch(true, "Time")
    W_StartStopWatch(true)
    HUDEnableTextProgress(true, {"Warriors", "Kestrels", "Furnace"}, 3)
  end,
  update = function(share)
    HUDSetTextProgress("Warriors", 90 * share * share, {217, 158, 12})
    HUDSetTextProgress("Kestrels", 50 * share, {80, 190, 200})
    HUDSetTextProgress("Furnace", 20, {200, 60, 40})
  end,
  leave = function()
    W_StartStopWatch(false)
    W_ShowStopWatch(false)
    HUDEnableTextProgress(false)
  end,
}

Tour.add{
  name = "bars",
  caption = "Four slots, for a top bar, a health bar or a stack.",
  enter = function()
    HUDEnableBar(%TOP_BAR, true)
    HUDEnableGenBar(true, "Tag battle", 1, 0)
  end,
  update = function(share)
    HUDSetBarPercentage(%TOP_BAR, 1 - share)
    HUDSetBarPercentage(%STACK, share, 1, 1)
  end,
  leave = function() HUDEnableBar(%STACK, false) end,
}

Tour.add{
  name = "health bars",
  caption = "A bar's colour can follow its fill.",
  enter = function()
    HUDEnableBar(%STACK, true, {"Boss", "The van", "Cleon"}, 3)
    HUDSetBarProperty(0, true, {}, 0.3)
    HUDSetBarProperty(2, false, {35, 83, 188, 255}, 0.22)
  end,
  update = function(share)
    for slot = 0, 2 do HUDSetBarPercentage(%STACK, 1 - share / (slot + 1), 1, slot) end
  end,
  leave = function() HUDEnableBar(%STACK, false) end,
}

Tour.add{
  name = "chase",
  caption = "The gauge, and the dial that runs against the clock.",
  enter = function()
    HUDEnableBar(%GAUGE, true)
    HUDSetChaseHUDState_CREATE(0, "Catch him")
    HUDSetChaseHUDState_TIMEOUT(0, 4, false, "Catch him")
  end,
  update = function(share) HUDSetBarPercentage(%GAUGE, 30 + 28 * sin(360 * share), 60) end,
  leave = function()
    HUDEnableBar(%GAUGE, false)
    HUDSetChaseHUDState_DESTROY()
    HUDSetAnnounceMsg(%CUSTOM_TEXT, "")
  end,
}

Tour.add{
  name = "arrow",
  caption = "It points at the HUD, or at something in the world.",
  enter = function()
    HUDSetInstArrowColor({255, 183, 0})
    HUDEnableInstArrow(true, 0.892, 0.6, 3.14)
  end,
  update = function(share)
    if share > 0.5 then HUDSetInstArrowLocation(Tour.places.goal) end
  end,
  leave = function() HUDEnableInstArrow(false) end,
}

Tour.add{
  name = "prompt",
  caption = "What triangle would do. It can be made to insist.",
  enter = function()
    local here = GetPosition(Player1)
    Tour.stop.bell = AddFlag("bell", {here.x, here.y + 0.5, here.z})
    SetMsgHandlerEx(Tour.stop.bell, 0, "Tour.next", "<T> Go to the next stop")
  end,
  update = function(share)
    if share > 0.5 and not Tour.stop.cycling then
      Tour.stop.cycling = true
      HUDTurnOnActionCycleAnim(3, 0.1, 6, 73, 73, 0)
    end
  end,
  leave = function()
    Tour.stop.cycling = nil
    HUDTurnOffActionCycleAnim(0)
    SetMsgHandler(Tour.stop.bell, 0, nil)
  end,
}

Tour.add{
  name = "war commands",
  caption = "Hold <R2>, pick an order with the right stick or the mouse, and let go.",
  seconds = 8,
  enter = function() HUDShowWarCommand(true, 0) end,
}

Tour.add{
  name = "fixed camera",
  caption = "Try to turn the camera.",
  enter = function()
    HUDEnableFixedCamIcon(true)
    Dev.FixCameras(true)
  end,
  leave = function() Dev.FixCameras(false) end,
}

Tour.add{
  name = "letterbox",
  seconds = 3,
  enter = function() ScreenQueueEffect(%LETTERBOX_IN, 1.5) end,
  leave = function() ScreenQueueEffect(%LETTERBOX_OUT, 0.5) end,
}

Tour.add{
  name = "fade",
  seconds = 3,
  enter = function() ScreenQueueEffect(%FADE_OUT, 1) end,
  leave = function() ScreenQueueEffect(%FADE_IN, 0.5) end,
}

Tour.add{
  name = "credits",
  seconds = 21,
  enter = function()
    HideHud()
    PreloadCredits()
    ShowCredits()
  end,
  leave = function()
    PreloadCredits() -- Loading them again stops them.
    RestoreHud()
  end,
}

Tour.add{
  name = "armies",
  seconds = 10,
  enter = function()
    Dev.SetLevelNumber(60)
    HUDTurnOffRadar()
    HUDANSetCredit(7)
    HUDANEnableChkIndicator(true)
    W_SetStopWatch(99000, 0)
    W_ShowStopWatch(true)
    W_StartStopWatch(true)
    HUDSetANBossTexture(Tour.people[3], 1966080)
    HUDSetTutorialText("Armies of the Night has a HUD of its own. Hit the passer-by to see him as a boss.")
  end,
  update = function(share) HUDANSetGOSignMode(share < 0.5 and 1 or 0) end,
  leave = function()
    HUDSetANBossTexture(Tour.people[3], 0, false)
    W_StartStopWatch(false)
    W_ShowStopWatch(false)
    HUDANSetGOSignMode(2)
    HUDANEnableChkIndicator(false)
    HUDTurnOnRadar()
    Dev.SetLevelNumber(0)
  end,
}

Tour.add{
  name = "armies ending",
  seconds = 3,
  enter = function() HUDANLaunchEndScreen(true) end,
  leave = function() HUDANLaunchEndScreen(false) end,
}

-- A screen that stops game time needs no callback: its stop runs out soon after play resumes.
function Tour.addScreen(name, open, seconds)
  Tour.add{name = name, enter = open, seconds = seconds or 1}
end

-- The screens list whatever scripts have configured.
function Tour.configureMissions()
  local missions = {{"1:Boardwalk", "First Night"}, {"2:Freight Yard", "Last Train Out"}, {"3:Boardwalk", "Low Tide"}}
  UM_Reset()
  UM_SetNumUnlockables(getn(missions))
  for place = 1, getn(missions) do
    local number = 70 + place
    local name = "level" .. number
    CfgLevelName(place - 1, name, missions[place][1], name, missions[place][2], number, 3, place)
    UM_SetUnlockable(place - 1, number, 0, 0, 0, 0, 0)
    UM_Unlock(number, 0, 0)
  end
end

function Tour.openRumble()
  CfgLevelName(3, "level102", ":Boardwalk", "level102", "Under the Pier", 102)
  CfgRumbleGame("One on One", 12, true, false, true, 1, 1, 0, 0, "Two fighters, and nobody to help either of them.")
  CfgRumbleGame("Brawl", 1, true, true, true, 9, 9, 0, 0, "Two whole gangs. The last with anyone standing wins.")
  CfgRumbleGang(1, "Kestrels", {22, 21, 20})
  CfgRumbleGang(2, "Furnace", {32, 31, 30})
  CfgRumbleArena(102, 9, {})
  ShowRumbleModeInterface("Tour.next", "Tour.next", 1)
end

Tour.addScreen("pause", function()
  HUDSetObjective(%MAIN, "Reach the boardwalk before the Kestrels do.", %SET, true)
  HUDSetObjective(%BONUS, "Tag the wall in the alley.", %SET, true)
  ShowOptionMenu()
end)

Tour.addScreen("mission failed", function()
  HUDSetMissionFailedCallbacks("Tour.next")
  HUDLaunchMissionFailed("The Kestrels got there first.")
end)

Tour.addScreen("mission complete", function() HUDLaunchMissionComplete(0) end, UNTIL_CLOSED)

Tour.addScreen("mission select", function()
  Tour.configureMissions()
  HUDShowMissionSelect()
end)

Tour.addScreen("statistics", function()
  Tour.configureMissions()
  ShowGameStatsInterface()
end)

Tour.addScreen("rumble set-up", Tour.openRumble, UNTIL_CLOSED)
Tour.addScreen("rumble intro", function() ShowRumbleModeIntro("Tour.next", {"Warriors", "Kestrels"}) end, UNTIL_CLOSED)

-- Its own choices all start the tour again. Scripts run on beneath it, so this one closes it by loading the level.
function Tour.reload() MenuLoadLevel(Dev.LevelName()) end
Tour.addScreen("rumble result", function()
  HUDLaunchRumbleWin("Warriors win", "Last gang standing")
  ScheduleFunc("Tour.reload", 9500)
end, UNTIL_CLOSED)

Tour.addScreen("game over", function()
  HUDANSetCredit(3)
  HUDLaunchANGameOver(true)
end)

Tour.addScreen("profiles", function() ShowProfileManager("Tour.openRumble", "Tour.next") end, UNTIL_CLOSED)

Tour.add{
  name = "the end",
  caption = "That was every part and every screen.",
  seconds = UNTIL_CLOSED,
  -- A real profile may be loaded by now, and going back would unlock the tour's missions in it.
  enter = function() PadSetHandler(0, %DPAD_LEFT, nil) end,
}

function Tour.start()
  Tour.places = {
    goal = AddFlag("goal", {0, 16, 0}),
    alley = AddFlag("alley", {14, 28, 0}),
    dealer = AddFlag("dealer", {-6, -8, 0}),
  }
  -- Name, character type, place, heading, no model, no player, and the gang: -1 is that of his type.
  Tour.people = {
    HuCreate("Ajax", 3, {-2.2, 4, 0}, 200, nil, 0, %WARRIORS),
    HuCreate("Snow", 4, {2.2, 5, 0}, 160, nil, 0, %WARRIORS),
    HuCreate("Passer-by", 10, {7, 11, 0.2}, 90, nil, 0, -1),
    HuCreate("Officer", 12, {-7, 22, 0.2}, 180, nil, 0, -1),
  }
  PadSetHandler(0, %DPAD_DOWN, "Tour.next")
  PadSetHandler(0, %DPAD_LEFT, "Tour.back")
  RegisterUpdate("Tour.update")
  Tour.go(GetCheckPoint())
end

SetStartGameCallback("Tour.start")
