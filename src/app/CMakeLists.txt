if(STILLWELL_DEBUG_MENUS)
    set(debugMenus USES pages PUBLIC stillwell_devmenu_imgui PRIVATE stillwell_devmenu_commands stillwell_devmenu_prompt EXCEPT no_debug)
else()
    set(debugMenus EXCEPT debug)
endif()
stillwell_layer(app USES content bindings check net output PUBLIC nlohmann_json::nlohmann_json PRIVATE CLI11::CLI11
    PRECOMPILE game/game.h ${debugMenus})
target_compile_definitions(stillwell_app PRIVATE STILLWELL_VERSION="${PROJECT_VERSION}")

add_executable(stillwell main.cpp)
target_link_libraries(stillwell PRIVATE stillwell_app)
