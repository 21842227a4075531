-- What the cheat codes do. Each effect takes a player and his number, and returns what to announce if it worked.

doFile("perks")

Cheats = {}

Cheats[0] = function(_, number)
  InvGiveRevive(4, number)
  InvSetSpraycanCharges(9, number)
  GiveMoney(200, number)
  return "Full pockets"
end

Cheats[1] = function(player)
  HuSetGodMode(player, true)
  return "Untouchable"
end

Cheats[2] = function(player)
  HuSetTireless(player, true)
  return "Tireless"
end

Cheats[3] = function(player)
  GangClearWanted(HuGetGang(player))
  return "Off the hook"
end

local enraged = {}
Cheats[5] = function(player)
  %enraged[player] = not %enraged[player]
  HuSetRageFrac(player, %enraged[player] and 1 or 0)
  HuSetLockedRage(player, %enraged[player])
  return %enraged[player] and "Endless rage" or "Calm again"
end

-- A script sets BossFight to keep weapons out of one. A bottle and a cinder block stand in for the two blades.
local weapon = function(type, name)
  return function(player)
    if BossFight then return end
    HuDropWeapon(player)
    HuPlaceItemInHand(player, %type)
    return %name
  end
end
Cheats[6] = weapon("bottle", "A bottle")
Cheats[7] = weapon("bat", "A bat")
Cheats[8] = weapon("pipe", "A pipe")
Cheats[9] = weapon("cinder_block", "A cinder block")
Cheats[11] = weapon("dyn_bat_tuff", "A bat")

Cheats[12] = function(_, number)
  if ThisLevel() == Level.HUB or ThisLevel() >= Level.FRONT_END then return end
  if number == 1 then ScheduleFunc("MissionComplete", 1500) end
  return "Mission complete"
end

Cheats[13] = function(player, number)
  UM_UnlockAll(true)
  Cheats[12](player, number)
  return "Everything unlocked"
end

local FIRST_PERK = 14
foreachi(Perks, function(place, perk)
  Cheats[%FIRST_PERK + place - 1] = function(player, number)
    UnlockPerk(%perk)
    %perk.give(player, number)
    return %perk.name
  end
end)

Cheats[26] = function()
  if ThisLevel() < Level.ARMIES or ThisLevel() > Level.ARMIES + 9 then return end
  HUDANSetCredit(99)
  return "99 credits"
end

function DbgEnterCheat(code)
  local players, effect = Players(), Cheats[code]
  for index = 1, effect and getn(players) or 0 do
    local news = effect(players[index], HuGetHUD(players[index]) + 1)
    if news then Banner(news, 2) end
  end
end

SetCheatCallback("DbgEnterCheat")
