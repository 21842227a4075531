stillwell_layer(timeline USES game PRIVATE utf8cpp PRECOMPILE game/game.h)
