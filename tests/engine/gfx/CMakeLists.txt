corridor_tests(gfx gfx platform ui PkgConfig::epoxy)
