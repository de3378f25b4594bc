corridor_tests(data_content test_support fmt::fmt)
target_compile_definitions(data_content_tests PRIVATE CLASSIC_1_TUNING="${CMAKE_CURRENT_SOURCE_DIR}/classic_1_tuning.json")
