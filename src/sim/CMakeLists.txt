stillwell_layer(sim USES assets)
