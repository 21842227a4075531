find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)

add_library(test_main OBJECT support/main.cpp)
target_link_libraries(test_main PUBLIC GTest::gtest GTest::gmock rapidcheck)
target_include_directories(test_main PUBLIC .)
# Tests run in the project's root, and name their files from there.
file(RELATIVE_PATH root ${PROJECT_BINARY_DIR} ${PROJECT_SOURCE_DIR})
target_compile_definitions(test_main PRIVATE STILLWELL_ROOT_FROM_BUILD="${root}")

# stillwell_tests(LAYER [library...]) makes the program LAYER_tests from the folder of that name.
function(stillwell_tests layer)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${layer}/*.cpp)
    if(NOT sources)
        return()
    endif()
    add_executable(${layer}_tests ${sources})
    target_link_libraries(${layer}_tests PRIVATE test_main $<TARGET_NAME_IF_EXISTS:stillwell_${layer}> ${ARGN})
    # The tests' own code takes far longer to optimise than to run.
    target_compile_options(${layer}_tests PRIVATE -O0)
    target_precompile_headers(${layer}_tests PRIVATE <gmock/gmock.h>)
    if(test_scenario IN_LIST ARGN)
        target_precompile_headers(${layer}_tests PRIVATE support/scenario.h)
    endif()
    add_test(NAME ${layer} COMMAND ${layer}_tests --gtest_brief=1)
endfunction()

# Writes discs of our own content in the game's formats.
file(GLOB disc_writers CONFIGURE_DEPENDS support/disc/*.cpp)
add_library(test_disc STATIC ${disc_writers} support/program.cpp)
target_link_libraries(test_disc PUBLIC stillwell_content stillwell_lua)
target_include_directories(test_disc PUBLIC .)
target_compile_options(test_disc PRIVATE -O0)
target_compile_definitions(test_disc PRIVATE STILLWELL_ROOT_FROM_BUILD="${root}")

# Plays a game through the program's own Runner and commands.
add_library(test_scenario STATIC support/scenario.cpp)
target_link_libraries(test_scenario PUBLIC stillwell_app test_disc GTest::gtest)
target_include_directories(test_scenario PUBLIC .)
target_compile_options(test_scenario PRIVATE -O0)
add_dependencies(test_scenario stillwell)

# These take the project as others get it. Sanitized libraries link only into sanitized programs.
foreach(way deb fetch_content)
    add_test(NAME ${way} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/delivery/${way} ${PROJECT_BINARY_DIR} ${CMAKE_CXX_COMPILER})
    set_tests_properties(${way} PROPERTIES DISABLED ${STILLWELL_SANITIZE})
endforeach()
add_library(lua_example OBJECT EXCLUDE_FROM_ALL ../examples/lua/main.cpp)
target_link_libraries(lua_example PRIVATE stillwell_lua $<TARGET_NAME_IF_EXISTS:stillwell_devmenu>)

stillwell_tests(base)
stillwell_tests(lua)
stillwell_tests(assets stillwell_content)
stillwell_tests(video test_disc)
stillwell_tests(content test_disc)
stillwell_tests(sim stillwell_content stillwell_bindings)
stillwell_tests(viewer stillwell_content)
stillwell_tests(output test_disc)
stillwell_tests(ui stillwell_content)
stillwell_tests(game test_scenario)
stillwell_tests(bindings test_scenario)
stillwell_tests(check test_scenario)
stillwell_tests(timeline test_scenario)
stillwell_tests(net test_scenario)
stillwell_tests(app test_scenario)
stillwell_tests(playthroughs test_scenario)

if(STILLWELL_DEBUG_MENUS)
    stillwell_tests(devmenu stillwell_devmenu_commands stillwell_devmenu_imgui stillwell_devmenu_pad)
    stillwell_tests(pages test_scenario)
    add_subdirectory(../fuzz fuzz_targets)
    stillwell_tests(fuzz fuzz_targets)
    add_test(NAME installed_package COMMAND ${CMAKE_COMMAND} -DBUILD=${PROJECT_BINARY_DIR} -DSOURCE=${PROJECT_SOURCE_DIR}
        -DCOMPILER=${CMAKE_CXX_COMPILER} -P ${CMAKE_CURRENT_SOURCE_DIR}/devmenu/installed_package.cmake)
    # That test builds the example. This target only shows its sources to the linter.
    add_library(devmenu_example OBJECT EXCLUDE_FROM_ALL ../examples/devmenu/main.cpp ../examples/devmenu/host.cpp)
    target_link_libraries(devmenu_example PRIVATE stillwell_devmenu_imgui stillwell_devmenu_pad SDL2::SDL2)
    # Sanitized libraries link only into sanitized programs.
    set_tests_properties(installed_package PROPERTIES DISABLED ${STILLWELL_SANITIZE})
endif()
