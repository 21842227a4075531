# find_package(stillwell) gives stillwell::lua, ::devmenu, ::devmenu_pad and ::devmenu_overlay, and
# ::devmenu_commands and ::devmenu_prompt if nlohmann_json and libedit are there. Name one as a component to insist.
include(CMakeFindDependencyMacro)
find_dependency(fmt)
find_dependency(glm)
find_dependency(tl-expected)
find_dependency(PkgConfig)
pkg_check_modules(stb REQUIRED QUIET IMPORTED_TARGET stb)
pkg_check_modules(xxhash REQUIRED QUIET IMPORTED_TARGET libxxhash)

include(${CMAKE_CURRENT_LIST_DIR}/lua.cmake)
include(${CMAKE_CURRENT_LIST_DIR}/devmenu.cmake OPTIONAL)

find_package(nlohmann_json QUIET)
if(nlohmann_json_FOUND)
    include(${CMAKE_CURRENT_LIST_DIR}/devmenu_commands.cmake OPTIONAL)
endif()
pkg_check_modules(libedit QUIET IMPORTED_TARGET libedit)
if(libedit_FOUND)
    include(${CMAKE_CURRENT_LIST_DIR}/devmenu_prompt.cmake OPTIONAL)
endif()

foreach(component ${stillwell_FIND_COMPONENTS})
    if(stillwell_FIND_REQUIRED_${component} AND NOT TARGET stillwell::${component})
        set(stillwell_FOUND FALSE)
        set(stillwell_NOT_FOUND_MESSAGE "stillwell::${component} is not installed, or a library that it needs is missing")
    endif()
endforeach()
