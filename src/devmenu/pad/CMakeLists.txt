stillwell_layer(devmenu_pad USES devmenu_fonts PRIVATE PkgConfig::stb $<BUILD_INTERFACE:utf8cpp>)
