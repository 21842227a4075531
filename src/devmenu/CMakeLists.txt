stillwell_layer(devmenu USES base EXCEPT commands fonts overlay pad prompt)

# Each front end is a target of its own, so that a host links only the libraries of those that it takes.
find_file(STILLWELL_textFontFile Inter-Medium.otf ${need} PATHS ${STILLWELL_FONT_FOLDERS} PATH_SUFFIXES opentype/inter)
find_file(STILLWELL_codeFontFile JetBrainsMono-Regular.ttf ${need}
    PATHS ${STILLWELL_FONT_FOLDERS} PATH_SUFFIXES truetype/jetbrains-mono)
if(STILLWELL_textFontFile AND STILLWELL_codeFontFile AND utf8cpp_FOUND)
    add_subdirectory(fonts)
    add_subdirectory(overlay)
    add_subdirectory(pad)
endif()
if(nlohmann_json_FOUND)
    add_subdirectory(commands)
endif()
if(libedit_FOUND)
    add_subdirectory(prompt)
endif()
