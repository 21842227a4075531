stillwell_layer(sim USES assets PRECOMPILE sim/world.h)
