find_package(benchmark REQUIRED)
add_custom_target(benchmarks)

# stillwell_benchmark(NAME library...) makes the program NAME_bench from NAME_bench.cpp.
function(stillwell_benchmark name)
    if(NOT EXISTS ${CMAKE_CURRENT_SOURCE_DIR}/${name}_bench.cpp)
        return()
    endif()
    add_executable(${name}_bench EXCLUDE_FROM_ALL ${name}_bench.cpp)
    target_link_libraries(${name}_bench PRIVATE benchmark::benchmark_main ${ARGN})
    add_dependencies(benchmarks ${name}_bench)
endfunction()

add_library(allocation_count OBJECT EXCLUDE_FROM_ALL allocation_count.cpp)

stillwell_benchmark(lua stillwell_lua)
stillwell_benchmark(check stillwell_check stillwell_content)
stillwell_benchmark(sim stillwell_sim stillwell_content allocation_count)
stillwell_benchmark(hud stillwell_app allocation_count)
stillwell_benchmark(render stillwell_output stillwell_content)
stillwell_benchmark(figures stillwell_output stillwell_content)
if(STILLWELL_DEBUG_MENUS)
    stillwell_benchmark(pages stillwell_app)
endif()
