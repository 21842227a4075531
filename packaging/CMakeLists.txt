# The program as it is installed, and its Debian package: cpack --config build/CPackConfig.cmake -B build
add_custom_command(
    OUTPUT stillwell.6 completion
    COMMAND stillwell manual > stillwell.6
    COMMAND stillwell completion > completion
    DEPENDS stillwell
    COMMENT "Writing the manual page and the completion script")
add_custom_target(manuals ALL DEPENDS stillwell.6 completion)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME program)
install(TARGETS stillwell)
install(FILES stillwell.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
install(FILES stillwell.svg DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/stillwell.6 DESTINATION ${CMAKE_INSTALL_MANDIR}/man6)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/completion RENAME stillwell
    DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions)
install(DIRECTORY ../docs ../examples TYPE DOC)
install(FILES ../README.md ../CHANGELOG.md ../LICENSE TYPE DOC)

# OpenGL and FFmpeg are opened when they are first needed, so the linker's list lacks them.
set(opened libegl1 libgl1 libgl1-mesa-dri)
foreach(library avformat swresample swscale)
    string(REGEX MATCH "^[0-9]+" major ${ffmpeg_lib${library}_VERSION})
    list(APPEND opened lib${library}${major})
endforeach()
list(JOIN opened ", " CPACK_DEBIAN_PACKAGE_DEPENDS)

set(CPACK_GENERATOR DEB)
set(CPACK_INSTALL_CMAKE_PROJECTS ${PROJECT_BINARY_DIR} stillwell program /)
set(CPACK_PACKAGE_CONTACT "The Stillwell project")
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "engine and workbench for the scripts of The Warriors")
set(CPACK_DEBIAN_PACKAGE_DESCRIPTION "Runs Lua 4.0 missions in a playable brawler, under debug menus, with rewind.
It needs no disc, and reads your own if it is given one.")
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_STRIP_FILES ON)
include(CPack)
