-- The Bandstand, a Rumble arena with a hill.

doFile("rumble")
Rumble.start()
