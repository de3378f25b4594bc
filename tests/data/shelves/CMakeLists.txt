corridor_tests(data_recording system_files test_support fmt::fmt nlohmann_json::nlohmann_json Threads::Threads)
target_compile_definitions(data_shelves_tests PRIVATE INPUTS_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}/../saves/inputs")
