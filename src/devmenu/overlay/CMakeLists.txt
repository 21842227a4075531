# Dear ImGui has no stable binary interface, so the overlay comes as source: it is compiled into the target that
# links it (PRIVATE), against that target's own ImGui.
add_library(stillwell_devmenu_overlay INTERFACE)
add_library(stillwell::devmenu_overlay ALIAS stillwell_devmenu_overlay)
target_link_libraries(stillwell_devmenu_overlay INTERFACE stillwell_devmenu_fonts)
file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/src *.cpp)
foreach(source ${sources})
    target_sources(stillwell_devmenu_overlay INTERFACE
        $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src/${source}> $<INSTALL_INTERFACE:include/stillwell/${source}>)
endforeach()

# The overlay compiled once against the system's ImGui, for Stillwell's own programs.
if(STILLWELL_PROGRAM)
    add_library(stillwell_devmenu_imgui STATIC)
    target_link_libraries(stillwell_devmenu_imgui
        PRIVATE stillwell_devmenu_overlay PUBLIC stillwell_devmenu PkgConfig::imgui)
endif()
