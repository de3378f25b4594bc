add_library(test_support STATIC scratch_folder.cpp shipped_rules.cpp)
target_include_directories(test_support PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(test_support PUBLIC content)
