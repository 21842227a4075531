Menu = {}

function Menu.onStart()
  SoundLoopMusicTrack("music/sample")
  ShowProfileManager("runNextMission", "runNextMission")
end

function Menu.onFinish() SoundStopMusicTrack() end
