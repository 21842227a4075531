stillwell_layer(assets USES base PRIVATE Recast::Recast PkgConfig::stb)
