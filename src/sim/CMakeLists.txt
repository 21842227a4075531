stillwell_layer(sim USES assets PRIVATE Recast::Recast)
