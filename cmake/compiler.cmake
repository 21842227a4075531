set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# A warning of some later compiler must not stop another project's build.
if(PROJECT_IS_TOP_LEVEL)
    add_compile_options(-Wall -Wextra -Wshadow -Werror)
endif()
# Designated initialisers leave fields to their defaults on purpose.
add_compile_options(-Wno-missing-field-initializers)
# A fused multiply-add rounds differently, which would make a game's hash depend on the processor.
add_compile_options(-ffp-contract=off -fno-math-errno)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # g++ 12 reports these falsely inside std::string, std::optional and std::variant (GCC bugs 105329 and 80635).
    add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
endif()

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_UNITY_BUILD)
    # A source file that is compiled in a batch is taken for a header, which may not use an unnamed namespace so.
    add_compile_options(-Wno-subobject-linkage)
endif()

if(CMAKE_CXX_COMPILER_ID STREQUAL "Clang")
    # clang 19 reports libstdc++ 12's own use of a deprecated function, inside std::stable_sort.
    add_compile_options(-Wno-deprecated-declarations)
endif()

if(STILLWELL_SANITIZE)
    add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer)
    add_link_options(-fsanitize=address,undefined)
    add_compile_definitions(_GLIBCXX_ASSERTIONS)
    # The same objects serve the fuzzer. Tracing comparisons as well would double the tests' time.
    add_compile_options("$<$<CXX_COMPILER_ID:Clang>:-fsanitize=fuzzer-no-link;-fno-sanitize-coverage=trace-cmp>")
endif()

find_program(STILLWELL_CCACHE ccache)
if(STILLWELL_CCACHE AND CMAKE_HOST_UNIX)
    # With a base folder, checkouts in different places share their results. What uses a precompiled header is
    # left uncached: g++ knows a `#pragma once` file in one by its time, so a cached one fails after a checkout.
    set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_NOHASHDIR=1 ${STILLWELL_CCACHE})
endif()

find_program(STILLWELL_MOLD mold)
if(STILLWELL_MOLD AND NOT CMAKE_CROSSCOMPILING)
    add_link_options(-fuse-ld=mold)
endif()
