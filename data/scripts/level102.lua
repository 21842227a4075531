-- The Cage, a Rumble arena.

doFile("rumble")
Rumble.start()
