stillwell_layer(viewer USES game)
