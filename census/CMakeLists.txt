posetgame_add_folder(census PUBLIC posetgame_enumerate PRIVATE PkgConfig::Highway)
