-- Perks: twelve advantages that the story's missions and the hub give the hero, once they are unlocked.
-- Each is item `item` of the hub's bonuses, as the original's clubhouse has them, and they are in the cheat codes' order.

local arm = function(player)
  if HuGetHeldObject(player) == NilHandle and not BossFight then HuPlaceItemInHand(player, "bat") end
end

local dress = function(player)
  HuPlaceHatOnHead(player, "hat")
  HuSetKeepHat(player, true)
end

-- `give` takes a player and his number.
Perks = {
  {item = 3, name = "Brass knuckles", give = function(player) HuApplyDamageModifier(player, 1.25) end},
  {item = 6, name = "Steel toe caps", give = function(player) HuSetIncreasedReact(player, true) end},
  {item = 22, name = "A box of flash", give = function(_, number) InvGiveRevive(4, number) end},
  {item = 27, name = "A bat by the door", give = arm},
  {item = 21, name = "A ring of keys", give = function(_, number) InvGiveSkeletonKey(9, number) end},
  {item = 26, name = "Pocket money", give = function(_, number) InvSetMoney(max(100, InvGetMoney(number)), number) end},
  {item = 28, name = "Sea legs", give = function(player) HuBlockTackle(player, true) end},
  {item = 9, name = "A hard head", give = function(player) HuSetUnstunnable(player, true) end},
  {item = 10, name = "A firm grip", give = function(player) HuSetKeepWeapon(player, true) end},
  {item = 23, name = "A short fuse", give = function(player) HuSetFullRage(player) end},
  {item = 25, name = "A thick hide", give = function(player) HuSetReducedReact(player, true) end},
  {item = 30, name = "A fine hat", give = dress},
}

function UnlockPerk(perk) UM_Unlock(Level.HUB, 1, perk.item) end

function GivePerks(player)
  Each(Perks, function(perk)
    if UM_IsDataUnlocked(Unlock.PERK, perk.item) then perk.give(%player, HuGetHUD(%player) + 1) end
  end)
end
