# stillwell_layer(NAME [USES layer...] [PUBLIC library...] [PRIVATE library...] [PRECOMPILE header...]
#                 [EXCEPT folder...])
#
# Makes the library stillwell_NAME from the calling folder. The build fails if a file in it includes a header
# of a layer that is neither listed in USES nor beneath one that is. PRECOMPILE names headers that most of its
# files include, and EXCEPT the folders in it that are targets of their own.
function(stillwell_layer name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;PUBLIC;PRIVATE;PRECOMPILE;EXCEPT")
    set(target stillwell_${name})
    file(GLOB_RECURSE files CONFIGURE_DEPENDS *.cpp *.h)
    list(FILTER files EXCLUDE REGEX "/main\\.cpp$")
    foreach(folder ${arg_EXCEPT})
        list(FILTER files EXCLUDE REGEX "/${name}/${folder}/[^/]+$")
    endforeach()

    set(reach ${name})
    foreach(used ${arg_USES})
        get_target_property(beneath stillwell_${used} STILLWELL_REACH)
        list(APPEND reach ${beneath})
    endforeach()
    list(REMOVE_DUPLICATES reach)
    list(JOIN reach "|" allowed)
    set(check ${PROJECT_SOURCE_DIR}/cmake/check_includes.cmake)
    add_custom_command(
        OUTPUT includes.checked
        COMMAND ${CMAKE_COMMAND} -DFOLDER=${CMAKE_CURRENT_SOURCE_DIR} -DALLOWED=${allowed} "-DEXCEPT=${arg_EXCEPT}"
            -P ${check}
        COMMAND ${CMAKE_COMMAND} -E touch includes.checked
        DEPENDS ${files} ${check}
        COMMENT "Checking what ${name} includes"
        VERBATIM)

    add_library(${target} STATIC ${files} includes.checked)
    add_library(stillwell::${name} ALIAS ${target})
    set_target_properties(${target} PROPERTIES STILLWELL_REACH "${reach}" LINKER_LANGUAGE CXX)
    target_include_directories(${target} PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>)
    list(TRANSFORM arg_USES PREPEND stillwell_)
    target_link_libraries(${target} PUBLIC ${arg_USES} ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
    if(arg_PRECOMPILE)
        list(TRANSFORM arg_PRECOMPILE PREPEND ${PROJECT_SOURCE_DIR}/src/)
        target_precompile_headers(${target} PRIVATE ${arg_PRECOMPILE})
    endif()
endfunction()
