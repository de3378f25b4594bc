corridor_tests(data_recording test_support)
target_compile_definitions(data_released_tests PRIVATE RELEASED_FOLDERS="${CMAKE_CURRENT_SOURCE_DIR}")
