# Compiles the libraries for 64-bit Windows with Debian's MinGW. Debian has no Windows builds of what they depend on,
# so the host's headers stand in for those, behind MinGW's own. Nothing is linked.
set(CMAKE_SYSTEM_NAME Windows)
set(CMAKE_CXX_COMPILER x86_64-w64-mingw32-g++-posix)
set(CMAKE_CXX_FLAGS_INIT "-idirafter /usr/include")
set(CMAKE_PREFIX_PATH /usr /usr/lib/${CMAKE_HOST_SYSTEM_PROCESSOR}-linux-gnu/cmake)
# CMake leaves these folders off the command line, where they would come before MinGW's own.
set(CMAKE_PROJECT_INCLUDE ${CMAKE_CURRENT_LIST_FILE})
list(APPEND CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES /usr/include)
