stillwell_layer(devmenu_commands USES devmenu PUBLIC nlohmann_json::nlohmann_json)
