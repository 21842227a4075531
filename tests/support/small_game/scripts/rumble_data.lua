CfgRumbleGame("One on One", 12, true, false, true, 1, 1, 0, 0, "Two fighters, and nobody to help either of them.")
CfgRumbleGame("Brawl", 1, true, true, true, 9, 9, 0, 0, "Two whole gangs. The last with anyone standing wins.")
CfgRumbleGame("King of the Hill", 2, true, true, true, 3, 3, 0, 0, "Hold the high ground for longer than they do.")
CfgRumbleGame("Night Stick", 24, true, false, false, 1, 1, 12, 10, "One officer and one passer-by.")

CfgRumbleGang(1, "Kestrels", {20, 21, 22, 20, 20, 21, 20, 20, 20})
CfgRumbleGang(2, "Furnace", {32, 31, 30, 30, 30, 31, 30, 30, 30})
CfgRumbleGang(4, "Night Shift", {42, 41, 40})
CfgRumbleChar(32, "Cinder", "Furnace", 2, 0, 0, 80, "Runs the Furnace.")

CfgRumbleArena(102, 9, {})
CfgRumbleArena(101, 9, {12})
