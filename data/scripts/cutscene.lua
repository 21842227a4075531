-- Cutscenes: a list of shots, which cross skips.
--
-- In a shot the camera glides `from` one point `to` another for some `seconds`, watching the flag or human named `on`.
-- It may have a `line` to show, and an `action` to call as it begins. No text shows behind a letterbox, so the bars
-- come in once the last line has been said.

Cutscene = {}

function Cutscene.holdPlayers(held)
  Each(Players(), function(player)
    HuLockPad(player, %held)
    HuLockPadMovement(player, %held)
  end)
end

function Cutscene.camera(shot, position)
  local LENS, CHEST = 45, {0, 0, 1.35}
  return CameraCreateFixed("shot", Named(shot.on), position, LENS, CHEST)
end

-- An announcement can show while the HUD is hidden. The break drops it to the foot of the picture.
function Cutscene.say(line)
  local WHITE = "<COLOR FFFFFFFF>"
  local text = line and "<AUTOINDENT 0.9><CR3 0.54>" .. WHITE .. gsub(line, "</COLOR>", WHITE)
  HUDSetAnnounceMsg(Announce.TEXT, text or "", true)
end

-- The number of the last shot that has a line, or 0.
function Cutscene.lastLine()
  for number = getn(Cutscene.shots), 1, -1 do
    if Cutscene.shots[number].line then return number end
  end
  return 0
end

function Cutscene.show(number)
  local shot = Cutscene.shots[number]
  if not shot then return Cutscene.finish() end
  CameraMakeActive(Cutscene.camera(shot, shot.from), 0)
  CameraMakeActive(Cutscene.camera(shot, shot.to), shot.seconds)
  Cutscene.say(shot.line)
  if number == Cutscene.lastLine() + 1 then ScreenQueueEffect(Screen.LETTERBOX_IN, 0.5) end
  if shot.action then shot.action() end
  ScheduleFuncArg1("Cutscene.show", number + 1, 1000 * shot.seconds)
end

function Cutscene.play(shots)
  Cutscene.shots = shots
  Cutscene.holdPlayers(true)
  HideHud()
  PadSetHandler(0, Button.CROSS, "Cutscene.finish")
  Cutscene.show(1)
end

function Cutscene.finish()
  Cutscene.shots = nil
  FlushScheduledFuncs("Cutscene.show")
  PadSetHandler(0, Button.CROSS, nil)
  Cutscene.say(nil)
  CameraMakeActive(CamSetupFollow("follow", HuGetPlayer(0)), 0)
  ScreenQueueEffect(Screen.LETTERBOX_OUT, 0.5)
  RestoreHud()
  Cutscene.holdPlayers(false)
end

function Cutscene.isOver() return not Cutscene.shots end
