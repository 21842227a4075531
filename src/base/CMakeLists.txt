stillwell_layer(base PUBLIC fmt::fmt glm::glm tl::expected PRIVATE PkgConfig::stb PkgConfig::xxhash)
