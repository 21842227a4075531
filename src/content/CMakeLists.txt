stillwell_layer(content USES assets PRIVATE PkgConfig::cdio PkgConfig::stb ZLIB::ZLIB)
stillwell_embed_data(stillwell_content)
