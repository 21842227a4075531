stillwell_layer(bindings USES game PRECOMPILE bindings/table/binding_table.h)
