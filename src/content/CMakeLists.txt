stillwell_layer(content USES assets video PRIVATE PkgConfig::cdio PkgConfig::stb ZLIB::ZLIB)
stillwell_embed_data(stillwell_content)
