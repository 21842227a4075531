stillwell_layer(timeline USES game)
