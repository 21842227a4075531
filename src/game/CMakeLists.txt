stillwell_layer(game USES sim ui lua PRECOMPILE game/game.h)
