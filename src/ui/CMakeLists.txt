stillwell_layer(ui USES assets PRIVATE utf8cpp PRECOMPILE ui/painter.h)
