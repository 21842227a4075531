# Fails if a file under FOLDER includes a project header from outside the layers in ALLOWED ("base|assets").
file(GLOB_RECURSE files ${FOLDER}/*.cpp ${FOLDER}/*.h)
foreach(file ${files})
    file(STRINGS ${file} includes REGEX "^#include \"")
    list(FILTER includes EXCLUDE REGEX "^#include \"(${ALLOWED})/")
    if(includes)
        message(SEND_ERROR "${file}: ${includes} reaches outside its layer, which may use: ${ALLOWED}")
    endif()
endforeach()
