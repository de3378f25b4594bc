corridor_tests(storage storage files test_support fmt::fmt Threads::Threads)
target_compile_definitions(storage_tests PRIVATE INPUTS_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}/inputs")
