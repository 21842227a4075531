# The targets are a library, so that the tests can run the kept inputs with any compiler.
add_library(fuzz_targets STATIC text_targets.cpp disc_targets.cpp)
target_link_libraries(fuzz_targets PUBLIC stillwell_app stillwell_devmenu_commands test_disc)
target_include_directories(fuzz_targets PUBLIC .)
target_compile_options(fuzz_targets PRIVATE -O0)

if(STILLWELL_SANITIZE AND CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    add_executable(fuzzer main.cpp)
    target_link_libraries(fuzzer PRIVATE fuzz_targets)
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
endif()
