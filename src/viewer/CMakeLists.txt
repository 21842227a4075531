stillwell_layer(viewer USES game)

if(NOT STILLWELL_DEBUG_MENUS)
    # Only the debug menus use these, and the linker can leave out a file only if it is compiled alone.
    set_source_files_properties(debug_draw.cpp line_pen.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
endif()
