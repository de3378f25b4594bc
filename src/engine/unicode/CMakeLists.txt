corridor_library(PRIVATE PkgConfig::libutf8proc utf8cpp)
