# A program of its own, built against the installed package:
#   cmake -S examples/devmenu -B bouncing -DCMAKE_PREFIX_PATH=PREFIX && cmake --build bouncing
cmake_minimum_required(VERSION 3.25)
project(bouncing_ball LANGUAGES CXX)

find_package(stillwell REQUIRED)
find_package(SDL2 REQUIRED)
pkg_check_modules(host REQUIRED IMPORTED_TARGET imgui epoxy gl)

add_executable(bouncing_ball main.cpp host.cpp)
target_link_libraries(bouncing_ball PRIVATE stillwell::devmenu_pad stillwell::devmenu_overlay SDL2::SDL2 PkgConfig::host)
