stillwell_layer(check USES bindings)
