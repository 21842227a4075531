add_executable(contact_sheet EXCLUDE_FROM_ALL main.cpp sheets.cpp studio.cpp)
target_include_directories(contact_sheet PRIVATE ..)
target_link_libraries(contact_sheet PRIVATE stillwell_output stillwell_content CLI11::CLI11 PkgConfig::stb)
