SoundCfgInterfaceSound(4, "vags/interface/menu/synthy_12")
SoundCfgInterfaceSound(9, "vags/interface/menu/synthy_45")
