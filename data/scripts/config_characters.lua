-- The built-in character types. This runs once as any game begins, a sandbox too, before any other script.
--
-- The figures of the four Breakers, the civilian and the sparring partner were measured on the original by the Coney
-- project (CC-BY-SA-4.0). The rest are ours.

local WARRIORS_CATEGORY = 14
local FIRST_CLASS = 1000 -- This keeps clear of the numbers that mods and the original give their classes.

-- Each type has classes of its own. Times are in ms and refills a second. `hurt` is the share of health under which
-- power, stun and time down are multiplied by `whenHurt`. `rage` is the meter's size, then its gain, decay and drain in
-- percent. `mash` and `theft` are his skill at those stick games, from 1, the best, to 3.
local declare = function(id, model, type)
  local class, power, stamina, whenHurt, rage = %FIRST_CLASS + id, type.power, type.stamina, type.whenHurt, type.rage
  CfgPowerClass(class, power[1], power[2], stamina[1], stamina[2], type.down, type.stun, 0, 0, type.hurt, 0, 0,
                whenHurt[2], whenHurt[3], whenHurt[1], type.delay)
  if rage then
    CfgWarriorClass(class, 100, 100, rage[1], rage[2], rage[3], rage[4], 0, type.mash, 0, 0, type.theft)
  else
    CfgCharClassAttribs(class, type.money, type.money)
  end
  CfgChar(id, 0, rage and %WARRIORS_CATEGORY or class, 0, class, type.health, {}, {}, type.damage, model, nil, class,
          0, {}, nil, 0, type.weapon)
  return type
end

local like = function(model, changes)
  for key, value in model do changes[key] = changes[key] or value end
  return changes
end

-- The Breakers: Wick, Deacon, Moose and Gull.
local wick = declare(1, "rembrandt", {
  health = 900, damage = 1.15, power = {400, 60}, stamina = {135, 40}, stun = 200, down = 2750, delay = 14,
  hurt = 0.3, whenHurt = {0.75, 1, 1}, rage = {78, 144, 200, 240}, mash = 1, theft = 2})
local deacon = declare(2, "cleon", like(wick, {
  health = 1530, damage = 1.45, power = {500, 100}, stamina = {100, 30}, down = 2000, hurt = 0.25,
  rage = {120, 162, 110, 168}, mash = 3}))
declare(3, "ajax", like(deacon, {
  damage = 1.55, power = {550, 110}, stamina = {80, 20}, rage = {150, 202, 110, 170}, theft = 3}))
declare(4, "snow", like(wick, {
  health = 1080, damage = 1.35, power = {400, 100}, stamina = {120, 30}, down = 2500, rage = {120, 156, 100, 168},
  mash = 2, theft = 1}))

local civilian = declare(10, "civilian", {
  health = 600, damage = 1, power = {200, 32}, stamina = {95, 20}, stun = 750, down = 2000, delay = 7,
  hurt = 0.35, whenHurt = {0.55, 3, 1.25}, money = 12})
declare(11, "fighter", like(civilian, {
  health = 1400, power = {180, 30}, stamina = {80, 10}, down = 5000, delay = 20, hurt = 0.2,
  whenHurt = {0.5, 3.5, 1.5}, money = 20}))
declare(12, "police", like(civilian, {
  health = 900, damage = 1.1, power = {300, 50}, stun = 500, down = 1800, delay = 22, hurt = 0.2, money = 0,
  weapon = "pipe"}))

local grunt = like(civilian, {hurt = 0.3, whenHurt = {0.6, 2, 1.2}, delay = 24})
local bruiser = like(grunt, {power = {260, 40}, stun = 550})
local boss = like(grunt, {hurt = 0.15, stun = 300, down = 1200})

-- The Kestrels are quick and brittle.
declare(20, "kestrel_grunt", like(grunt, {health = 240, damage = 0.7, down = 1800, money = 8}))
declare(21, "kestrel_bruiser", like(bruiser, {health = 480, damage = 0.95, down = 1800, delay = 28, money = 15}))
declare(22, "kestrel_boss", like(boss, {health = 1300, damage = 1.15, power = {350, 70}, delay = 14, money = 60}))

-- The Furnace hit hard and take their time.
declare(30, "furnace_grunt", like(grunt, {health = 320, damage = 0.85, down = 2200, delay = 28, money = 10}))
declare(31, "furnace_bruiser", like(bruiser, {
  health = 640, damage = 1.2, power = {300, 40}, stun = 500, down = 2200, delay = 32, money = 20}))
declare(32, "furnace_boss", like(boss, {
  health = 1700, damage = 1.5, power = {450, 70}, stun = 250, down = 1400, delay = 18, money = 80}))

-- The Night Shift come armed.
declare(40, "nightshift_grunt", like(grunt, {health = 280, damage = 0.8}))
declare(41, "nightshift_bruiser", like(bruiser, {health = 520, delay = 30, money = 25, weapon = "pipe"}))
declare(42, "nightshift_boss", like(boss, {
  health = 1500, damage = 1.25, power = {400, 70}, delay = 16, money = 100, weapon = "bat"}))

-- Street gangs and the police. Of either, two at a time may swing at one man, and two at a player.
for kind = 0, 1 do CfgGang(kind, 2, 2) end
