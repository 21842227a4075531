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
    target_link_libraries(${layer}_tests PRIVATE test_main stillwell_${layer} ${ARGN})
    # The tests' own code takes far longer to optimise than to run.
    target_compile_options(${layer}_tests PRIVATE -O0)
    add_test(NAME ${layer} COMMAND ${layer}_tests --gtest_brief=1)
endfunction()

stillwell_tests(base)
stillwell_tests(lua)
stillwell_tests(assets stillwell_content)
stillwell_tests(content)
stillwell_tests(sim stillwell_content)
stillwell_tests(viewer stillwell_content)
stillwell_tests(output stillwell_content)
