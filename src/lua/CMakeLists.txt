stillwell_layer(lua USES base)
