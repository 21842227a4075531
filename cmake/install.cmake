# The libraries that other programs can use, as the package `stillwell`: cmake --install build --component libraries
include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(packageFolder ${CMAKE_INSTALL_LIBDIR}/cmake/stillwell)

# Installs targets as the export file SET.cmake, so that users load only those whose dependencies they have.
function(stillwell_export set)
    set(names ${ARGN})
    foreach(name ${ARGN})
        if(NOT TARGET stillwell_${name})
            list(REMOVE_ITEM names ${name})
            continue()
        endif()
        set_target_properties(stillwell_${name} PROPERTIES EXPORT_NAME ${name})
        target_compile_features(stillwell_${name} INTERFACE cxx_std_20)
        install(TARGETS stillwell_${name} EXPORT ${set} COMPONENT libraries INCLUDES DESTINATION include/stillwell)
    endforeach()
    if(names)
        install(EXPORT ${set} NAMESPACE stillwell:: DESTINATION ${packageFolder} COMPONENT libraries)
    endif()
endfunction()

stillwell_export(lua base lua)
install(DIRECTORY src/base src/lua DESTINATION include/stillwell COMPONENT libraries FILES_MATCHING PATTERN *.h)

if(STILLWELL_DEBUG_MENUS)
    stillwell_export(devmenu devmenu devmenu_fonts devmenu_pad devmenu_overlay)
    stillwell_export(devmenu_commands devmenu_commands)
    stillwell_export(devmenu_prompt devmenu_prompt)
    install(DIRECTORY src/devmenu DESTINATION include/stillwell COMPONENT libraries
        FILES_MATCHING PATTERN *.h REGEX "/overlay/[a-z_]+\\.cpp$")
endif()

write_basic_package_version_file(stillwell-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/stillwell-config-version.cmake DESTINATION ${packageFolder} COMPONENT libraries)
install(FILES cmake/install_config.cmake RENAME stillwell-config.cmake DESTINATION ${packageFolder} COMPONENT libraries)
