stillwell_layer(pages USES devmenu_pad bindings net output)
# Every page includes the whole game and is itself short, so together they compile several times as fast.
set_target_properties(stillwell_pages PROPERTIES UNITY_BUILD ON)
