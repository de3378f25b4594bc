find_package(glm REQUIRED)
pkg_check_modules(bullet REQUIRED IMPORTED_TARGET GLOBAL bullet)
corridor_library(physics USES core glm::glm PRIVATE PkgConfig::bullet)
