stillwell_layer(lua USES base PRIVATE PkgConfig::xxhash)

if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # These passes merge the jumps that end the instruction handlers, which ruins their prediction.
    set_source_files_properties(vm/interpreter.cpp PROPERTIES COMPILE_OPTIONS "-fno-gcse;-fno-crossjumping;-fno-tree-vectorize")
endif()
