find_package(nlohmann_json REQUIRED)
find_package(utf8cpp REQUIRED)
pkg_check_modules(libzip REQUIRED IMPORTED_TARGET GLOBAL libzip)

corridor_library(files USES core PRIVATE fmt::fmt nlohmann_json::nlohmann_json utf8cpp PkgConfig::libzip)
