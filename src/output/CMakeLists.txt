stillwell_layer(output USES viewer PUBLIC SDL2::SDL2 PRIVATE PkgConfig::epoxy PkgConfig::stb)
