# A program of its own, which fetches the libraries from a checkout or a URL:
#   cmake -S examples/lua -B arena -DSTILLWELL_URL=URL && cmake --build arena
cmake_minimum_required(VERSION 3.25)
project(arena LANGUAGES CXX)

include(FetchContent)
FetchContent_Declare(stillwell GIT_REPOSITORY ${STILLWELL_URL} GIT_TAG main)
FetchContent_MakeAvailable(stillwell)

add_executable(arena main.cpp)
target_link_libraries(arena PRIVATE stillwell::lua stillwell::devmenu)
