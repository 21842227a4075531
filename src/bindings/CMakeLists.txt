stillwell_layer(bindings USES game)
