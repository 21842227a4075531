true = 1

function runNextMission()
  SetCheckPoint(1)
  MenuLoadLevel("level99")
end
