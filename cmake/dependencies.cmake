# Every library comes from the system. packages.txt names Debian's package for each.
find_package(PkgConfig REQUIRED)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(glm REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(SDL2 REQUIRED)
find_package(tl-expected REQUIRED)
pkg_check_modules(epoxy REQUIRED IMPORTED_TARGET epoxy)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)

# Recast ships neither a CMake package nor a pkg-config file.
find_library(RECAST_LIBRARY Recast REQUIRED)
find_library(DETOUR_LIBRARY Detour REQUIRED)
find_path(RECAST_INCLUDE_DIR Recast.h PATH_SUFFIXES recastnavigation REQUIRED)
add_library(Recast::Recast INTERFACE IMPORTED)
target_link_libraries(Recast::Recast INTERFACE ${RECAST_LIBRARY} ${DETOUR_LIBRARY})
target_include_directories(Recast::Recast INTERFACE ${RECAST_INCLUDE_DIR})
