-- As the original's levels do: make the player, fetch the checkpoint's script, and open with a scene.
STARTS = {{-284, 124, 0.3, 0}, {46, 34.2, 0.3, 154}, {50, 38, 0.3, 90}}

function Main()
  local start = STARTS[GetCheckPoint()]
  Gang = GangCreate(0, "Heroes")
  Hero = HuCreate("Hero", 32, {start[1], start[2], start[3]}, start[4], nil, 1, Gang)
  CamSetupFollow("camera", Hero)
  preLoadFile("level99_chapter1", "ChapterLoaded")
end

function ChapterLoaded() SetStartGameCallback("StartChapter") end

Main()
