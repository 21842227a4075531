# The fonts to embed, as "name under fonts/=file name in its package".
set(STILLWELL_FONTS
    text.otf=Inter-SemiBold.otf
    heavy.otf=Inter-Black.otf
    headline.otf=BebasNeue-Bold.otf
    stencil.otf=allerta_stencil.otf)

# Adds to TARGET a generated source that holds data/ and the fonts, and defines content::embeddedFiles().
function(stillwell_embed_data target)
    file(GLOB_RECURSE names CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/data ${PROJECT_SOURCE_DIR}/data/*)
    list(TRANSFORM names PREPEND ${PROJECT_SOURCE_DIR}/data/ OUTPUT_VARIABLE paths)
    foreach(font ${STILLWELL_FONTS})
        string(REPLACE "=" ";" font ${font})
        list(GET font 0 name)
        list(GET font 1 file)
        find_file(STILLWELL_FONT_${name} ${file} REQUIRED
            PATHS ${STILLWELL_FONT_FOLDERS}
            PATH_SUFFIXES opentype/inter opentype/bebas-neue opentype/allerta)
        list(APPEND names fonts/${name})
        list(APPEND paths ${STILLWELL_FONT_${name}})
    endforeach()

    set(index 0)
    foreach(name path IN ZIP_LISTS names paths)
        string(APPEND STILLWELL_EMBEDDED_BYTES "STILLWELL_EMBED(${index}, \"${path}\")\n")
        string(APPEND STILLWELL_EMBEDDED_ROWS "        {\"${name}\", {stillwellData${index}, stillwellEnd${index}}},\n")
        math(EXPR index "${index} + 1")
    endforeach()
    set(source ${CMAKE_CURRENT_BINARY_DIR}/embedded_files.cpp)
    configure_file(${PROJECT_SOURCE_DIR}/cmake/embedded_files.cpp.in ${source} @ONLY)
    set_source_files_properties(${source} PROPERTIES OBJECT_DEPENDS "${paths}" SKIP_UNITY_BUILD_INCLUSION ON)
    target_sources(${target} PRIVATE ${source})
endfunction()
