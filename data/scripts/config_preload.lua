-- The character types of the story. A sandbox runs no scripts, and takes the same figures from data/characters.txt.

local WARRIORS_CATEGORY = 14

-- Each type gets a power class of its own number, and one with `rage` a warrior class too. Times are in ms, refills a
-- second, and `hurt` is the share of health under which power, stun and time down are multiplied by `whenHurt`.
local declare = function(id, model, type)
  local power, stamina, whenHurt, rage = type.power, type.stamina, type.whenHurt, type.rage
  CfgPowerClass(id, power[1], power[2], stamina[1], stamina[2], type.down, type.stun, 0, 0, type.hurt, 0, 0,
                whenHurt[2], whenHurt[3], whenHurt[1], type.delay)
  if rage then CfgWarriorClass(id, 100, 100, rage[1], rage[2], rage[3], rage[4]) end
  CfgChar(id, 0, rage and %WARRIORS_CATEGORY or 0, 0, id, type.health, {}, {}, type.damage, model, nil, id, 0, {},
          nil, 0, type.weapon)
  return type
end

local like = function(model, changes)
  for key, value in model do changes[key] = changes[key] or value end
  return changes
end

-- The Breakers. Rage is the meter's size, then its gain, decay and drain in percent.
local wick = declare(Char.WICK, "rembrandt", {
  health = 900, damage = 1.15, power = {400, 60}, stamina = {135, 40}, stun = 200, down = 2750, delay = 14,
  hurt = 0.3, whenHurt = {0.75, 1, 1}, rage = {78, 144, 200, 240}})
local deacon = declare(Char.DEACON, "cleon", like(wick, {
  health = 1530, damage = 1.45, power = {500, 100}, stamina = {100, 30}, down = 2000, hurt = 0.25,
  rage = {120, 162, 110, 168}}))
declare(Char.MOOSE, "ajax", like(deacon, {
  damage = 1.55, power = {550, 110}, stamina = {80, 20}, rage = {150, 202, 110, 170}}))
declare(Char.GULL, "snow", like(wick, {
  health = 1080, damage = 1.35, power = {400, 100}, stamina = {120, 30}, down = 2500, rage = {120, 156, 100, 168}}))

local civilian = declare(Char.CIVILIAN, "civilian", {
  health = 600, damage = 1, power = {200, 32}, stamina = {95, 20}, stun = 750, down = 2000, delay = 7,
  hurt = 0.35, whenHurt = {0.55, 3, 1.25}})
declare(Char.SPARRING_PARTNER, "fighter", like(civilian, {
  health = 1400, power = {180, 30}, stamina = {80, 10}, down = 5000, delay = 20, hurt = 0.2,
  whenHurt = {0.5, 3.5, 1.5}}))
declare(Char.POLICE, "police", like(civilian, {
  health = 900, damage = 1.1, power = {300, 50}, stun = 500, down = 1800, delay = 22, hurt = 0.2, weapon = "pipe"}))

local grunt = like(civilian, {hurt = 0.3, whenHurt = {0.6, 2, 1.2}, delay = 24})
local bruiser = like(grunt, {power = {260, 40}, stun = 550})
local boss = like(grunt, {hurt = 0.15, stun = 300, down = 1200})

-- The Kestrels are quick and brittle.
declare(Char.KESTREL, "kestrel_grunt", like(grunt, {health = 240, damage = 0.7, down = 1800}))
declare(Char.KESTREL_BRUISER, "kestrel_bruiser", like(bruiser, {health = 480, damage = 0.95, down = 1800, delay = 28}))
declare(Char.KESTREL_BOSS, "kestrel_boss", like(boss, {health = 1300, damage = 1.15, power = {350, 70}, delay = 14}))

-- The Furnace hit hard and take their time.
declare(Char.FURNACE, "furnace_grunt", like(grunt, {health = 320, damage = 0.85, down = 2200, delay = 28}))
declare(Char.FURNACE_BRUISER, "furnace_bruiser", like(bruiser, {
  health = 640, damage = 1.2, power = {300, 40}, stun = 500, down = 2200, delay = 32}))
declare(Char.FURNACE_BOSS, "furnace_boss", like(boss, {
  health = 1700, damage = 1.5, power = {450, 70}, stun = 250, down = 1400, delay = 18}))

-- The Night Shift come armed.
declare(Char.NIGHTSHIFT, "nightshift_grunt", like(grunt, {health = 280, damage = 0.8}))
declare(Char.NIGHTSHIFT_BRUISER, "nightshift_bruiser", like(bruiser, {health = 520, delay = 30, weapon = "pipe"}))
declare(Char.NIGHTSHIFT_BOSS, "nightshift_boss", like(boss, {
  health = 1500, damage = 1.25, power = {400, 70}, delay = 16, weapon = "bat"}))
