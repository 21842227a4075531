-- Runs before every level's own script: a few helpers, and the way from one level to the next.

doFile("enum_preload")
doFile("cheats")

-- Callbacks -----------------------------------------------------------------------------------------------------------

Callbacks = {count = 0}

-- Bindings take a callback's name, never a function. This gives a function a name.
function Callback(action)
  Callbacks.count = Callbacks.count + 1
  Callbacks["n" .. Callbacks.count] = action
  return "Callbacks.n" .. Callbacks.count
end

function After(seconds, action) ScheduleFunc(Callback(action), 1000 * seconds) end

-- Calls action(item) for each item of a list. Unlike foreachi, it goes on whatever the action returns.
function Each(list, action)
  for index = 1, getn(list) do action(list[index]) end
end

-- People and places ---------------------------------------------------------------------------------------------------

-- Where an object is, as the list of three numbers that bindings take.
function PlaceOf(object)
  local at = GetPosition(object)
  return {at.x, at.y, at.z}
end

-- The flag or the human of that name.
function Named(name)
  local flag = FindFlag(name)
  return flag ~= NilHandle and flag or HuFind(name)
end

-- Makes a human at one of the layout's flags, facing as it does. With `player`, 1 or 2, he takes that pad.
function Spawn(name, type, flagName, gang, player)
  local flag = FindFlag(flagName)
  local human = HuCreate(name, type, PlaceOf(flag), 0, nil, player or 0, gang)
  TeleportToFlag(human, flag)
  return human
end

function NewEnemyGang(name, kind)
  local gang = GangCreate(kind or GangKind.STREET, name)
  GangMakeEnemies(gang, PLAYERS_GANG)
  return gang
end

function IsBeaten(gang) return GangGetHeadCount(gang, true) == 0 end

-- The one or two humans whom a pad controls.
function Players()
  local players = {}
  for pad = 0, 1 do
    if HuGetPlayer(pad) ~= NilHandle then tinsert(players, HuGetPlayer(pad)) end
  end
  return players
end

-- Metres from an object to the nearer player.
function DistanceToPlayers(object)
  local nearest, players = 1e9, Players()
  for index = 1, getn(players) do nearest = min(nearest, GetDistanceTweenHumans(players[index], object)) end
  return nearest
end

-- Words on the screen -------------------------------------------------------------------------------------------------

-- Replaces the hint. With no time, it stays until the next.
function Hint(text, seconds)
  HUDFlushTutorialText()
  if text then HUDSetTutorialText(seconds and format("<DISPLAYTIME %d>%s", 1000 * seconds, text) or text) end
end

function Quote(speaker, words) return format("<COLOR FFB700FF>%s</COLOR>  %s", strupper(speaker), words) end

function Banner(text, seconds)
  HUDSetAnnounceMsg(Announce.TEXT, format("<DISPLAYTIME %d><BIGFONT><SIZE 2>%s", 1000 * (seconds or 2.5), text))
end

Glows = {} -- The marker at each flag that has one.

-- Puts a glow on the ground at a flag, or takes it away.
function Glow(flag, shown)
  if Glows[flag] then ObjDestroy(Glows[flag]) end
  Glows[flag] = shown and ObjSpawn("dyn_w_goto", PlaceOf(flag), UNTURNED) or nil
end

-- Points out a flag or a human: on the radar, by an arrow, and by a glow on the ground for a flag.
function Mark(object, shown)
  local FLAG_BITS = 128
  if GetRTTI(object) == FLAG_BITS then Glow(object, shown) end
  HUDEnableInstArrow(shown, 0, 0, PI)
  if not shown then return HUDDeleteRadarObject(object) end
  HUDAddRadarMissionObjective(object)
  HUDSetRadarItemTexture(object, Icon.TARGET)
  HUDSetInstArrowColor({255, 183, 0})
  HUDSetInstArrowLocation(object)
end

-- A "got/needed" counter that stays on the screen. HUDReleasePH takes it away.
function NewCounter(label, needed)
  local counter = HUDGetNewPH(Counter.GOT_OF_NEEDED, label)
  HUDSetPHValue(counter, Counter.NEEDED, needed)
  HUDSetPHValue(counter, Counter.VALUE, 0, true, 0)
  return counter
end

function SetCounter(counter, value) HUDSetPHValue(counter, Counter.VALUE, value, true, 0, true) end

-- From level to level -------------------------------------------------------------------------------------------------

Story = {1, 2, 3}
CREDITS_CHECKPOINT = 2 -- The hub rolls the credits when it starts from this one.

function ThisLevel() return GetLevelId(GetCurrentLevelIndex()) end

function GoToLevel(number, checkpoint)
  SetCheckPoint(checkpoint or 1)
  MenuLoadLevel("level" .. number)
end

-- The first mission that is not finished, or nil.
function NextMission()
  for place = 1, getn(Story) do
    if not UM_IsLevelComplete(Story[place]) then return Story[place] end
  end
end

function GoToHub() GoToLevel(Level.HUB) end

-- The engine calls the rest by name.

function UnlockAndLoad()
  local level = ThisLevel()
  UM_Unlock(level, 0, 0)
  GoToLevel(Level.HUB, level == Story[getn(Story)] and CREDITS_CHECKPOINT or 1)
end

-- 1 begins or resumes the story, and 0 quits to the hub.
function runNextMission(onward)
  GoToLevel(onward == 1 and NextMission() == Story[1] and Story[1] or Level.HUB)
end

function PauseGoToRMIQuick() ShowRumbleModeInterface("Quit", "GoToLevel", 1) end
function PauseGoToRMIHangout() ShowRumbleModeInterface("GoToHub", "GoToLevel", 0) end
