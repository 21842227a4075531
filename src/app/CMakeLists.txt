stillwell_layer(app USES content bindings timeline output PRIVATE CLI11::CLI11 nlohmann_json::nlohmann_json)
