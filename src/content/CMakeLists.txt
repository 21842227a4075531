stillwell_layer(content USES assets PRIVATE PkgConfig::stb)
stillwell_embed_data(stillwell_content)
