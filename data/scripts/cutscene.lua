-- Cutscenes: a list of shots behind a letterbox, which cross skips.
--
-- In a shot the camera glides `from` one point `to` another for some `seconds`, watching the flag or human named `on`.
-- It may have a `line` to show, and an `action` to call as it begins.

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

function Cutscene.show(number)
  local shot = Cutscene.shots[number]
  if not shot then return Cutscene.finish() end
  CameraMakeActive(Cutscene.camera(shot, shot.from), 0)
  CameraMakeActive(Cutscene.camera(shot, shot.to), shot.seconds)
  Dev.Subtitle(shot.line and "<BGFONT>" .. shot.line or "", 1000 * shot.seconds)
  if shot.action then shot.action() end
  ScheduleFuncArg1("Cutscene.show", number + 1, 1000 * shot.seconds)
end

function Cutscene.play(shots)
  Cutscene.shots = shots
  Cutscene.holdPlayers(true)
  ScreenQueueEffect(Screen.LETTERBOX_IN, 0.5)
  PadSetHandler(0, Button.CROSS, "Cutscene.finish")
  Cutscene.show(1)
end

function Cutscene.finish()
  Cutscene.shots = nil
  FlushScheduledFuncs("Cutscene.show")
  PadSetHandler(0, Button.CROSS, nil)
  Dev.Subtitle("", 0)
  CameraMakeActive(CamSetupFollow("follow", HuGetPlayer(0)), 0)
  ScreenQueueEffect(Screen.LETTERBOX_OUT, 0.5)
  Cutscene.holdPlayers(false)
end

function Cutscene.isOver() return not Cutscene.shots end
