stillwell_layer(ui USES assets PRIVATE utf8cpp)
