# Installs the libraries, builds examples/devmenu against them as another project would, and runs it.
set(work ${BUILD}/installed_package)
set(ENV{SDL_VIDEODRIVER} offscreen)
set(ENV{CMAKE_CXX_COMPILER_LAUNCHER} ccache)

function(run)
    execute_process(COMMAND ${ARGN} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

file(REMOVE_RECURSE ${work})
run(${CMAKE_COMMAND} --install ${BUILD} --component libraries --prefix ${work}/prefix)
run(${CMAKE_COMMAND} -S ${SOURCE}/examples/devmenu -B ${work}/build -G Ninja
    -DCMAKE_PREFIX_PATH=${work}/prefix -DCMAKE_CXX_COMPILER=${COMPILER})
run(${CMAKE_COMMAND} --build ${work}/build)
run(${work}/build/bouncing_ball 10 ${work}/picture.png)

file(SIZE ${work}/picture.png bytes)
# The background and the ball alone come to well under this.
if(bytes LESS 50000)
    message(FATAL_ERROR "the example's picture has only ${bytes} bytes, so its menus are missing")
endif()

file(GLOB_RECURSE exports ${work}/prefix/*.cmake)
foreach(export ${exports})
    file(STRINGS ${export} heavy REGEX "SDL|epoxy|libav|PkgConfig::imgui")
    if(heavy)
        message(FATAL_ERROR "${export} needs a library that the package must do without: ${heavy}")
    endif()
endforeach()
