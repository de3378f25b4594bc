corridor_tests(data_recording system_files test_support fmt::fmt nlohmann_json::nlohmann_json Threads::Threads)
target_compile_definitions(data_shelves_tests PRIVATE INPUTS_FOLDER="${PROJECT_SOURCE_DIR}/tests/data/saves/inputs")
