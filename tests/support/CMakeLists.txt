add_library(test_support STATIC any_track.cpp scratch_folder.cpp shipped_rules.cpp tiny_region.cpp write_zip.cpp)
target_include_directories(test_support PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(test_support PUBLIC sim_editor system_files PRIVATE PkgConfig::libzip)
target_compile_definitions(test_support PRIVATE TINY_REGION_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}/tiny_region")
