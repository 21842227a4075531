stillwell_layer(net USES timeline PRIVATE PkgConfig::enet PkgConfig::sodium PkgConfig::zstd utf8cpp)
