stillwell_layer(devmenu_prompt USES devmenu PRIVATE PkgConfig::libedit)
