stillwell_layer(ui USES assets)
