stillwell_layer(app USES content bindings timeline output PUBLIC nlohmann_json::nlohmann_json PRIVATE CLI11::CLI11 PRECOMPILE game/game.h)
target_compile_definitions(stillwell_app PRIVATE STILLWELL_VERSION="${PROJECT_VERSION}")

add_executable(stillwell main.cpp)
target_link_libraries(stillwell PRIVATE stillwell_app)
