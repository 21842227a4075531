StartInArena()
