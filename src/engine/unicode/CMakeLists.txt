pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET GLOBAL libutf8proc)
corridor_library(PRIVATE PkgConfig::utf8proc)
