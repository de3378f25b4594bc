corridor_tests(engine_gfx system_platform engine_ui PkgConfig::epoxy)
