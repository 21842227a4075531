stillwell_layer(devmenu_fonts USES devmenu)

# Writes a source that defines FUNCTION to return the bytes of the font STILLWELL_FUNCTION.
function(devmenu_embed_font function)
    set(source ${CMAKE_CURRENT_BINARY_DIR}/${function}.cpp)
    if(${STILLWELL_${function}} IS_NEWER_THAN ${source})
        file(READ ${STILLWELL_${function}} bytes HEX)
        string(REGEX REPLACE ".." "0x\\0," bytes ${bytes})
        file(WRITE ${source} "#include \"devmenu/fonts/fonts.h\"\n"
            "std::span<const unsigned char> stillwell::devmenu::${function}() {\n"
            "    static const unsigned char bytes[] = {${bytes}};\n    return bytes;\n}\n")
    endif()
    set_source_files_properties(${source} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
    target_sources(stillwell_devmenu_fonts PRIVATE ${source})
endfunction()

devmenu_embed_font(textFontFile)
devmenu_embed_font(codeFontFile)
