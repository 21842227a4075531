stillwell_layer(output USES viewer PUBLIC SDL2::SDL2 PRIVATE PkgConfig::alsa PkgConfig::epoxy PkgConfig::stb)
target_compile_definitions(stillwell_output PRIVATE $<$<BOOL:${STILLWELL_SANITIZE}>:STILLWELL_SANITIZE>)
