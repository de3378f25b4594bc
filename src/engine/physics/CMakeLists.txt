pkg_check_modules(bullet REQUIRED IMPORTED_TARGET GLOBAL bullet)
corridor_library(USES engine_core glm::glm PRIVATE PkgConfig::bullet)
