cmake_minimum_required(VERSION 3.25)
project(stillwell VERSION 0.1.0 LANGUAGES CXX)

option(STILLWELL_TESTS "Build the tests" ${PROJECT_IS_TOP_LEVEL})
option(STILLWELL_BENCHMARKS "Offer the benchmarks, as the target `benchmarks`" ${PROJECT_IS_TOP_LEVEL})
option(STILLWELL_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)

include(cmake/compiler.cmake)
include(cmake/dependencies.cmake)
include(cmake/layers.cmake)
include(cmake/embed.cmake)

# Bottom to top. Each layer's CMakeLists.txt names the layers that it may use.
foreach(layer base lua assets content sim ui game bindings timeline viewer output app)
    add_subdirectory(src/${layer})
endforeach()
add_subdirectory(tools/contact_sheet)

if(STILLWELL_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
if(STILLWELL_BENCHMARKS)
    add_subdirectory(bench)
endif()
