corridor_tests(released storage test_support)
target_compile_definitions(released_tests PRIVATE RELEASED_FOLDERS="${CMAKE_CURRENT_SOURCE_DIR}")
