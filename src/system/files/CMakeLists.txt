corridor_library(COLD USES data_content data_saves PRIVATE fmt::fmt utf8cpp PkgConfig::libzip
                 DESKTOP atomic_file.cpp descriptor.cpp folder_store.cpp pack_stamp.cpp paths.cpp read_pack.cpp
                         text_file.cpp zip_file.cpp)
