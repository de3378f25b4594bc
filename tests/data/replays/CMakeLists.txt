corridor_tests(replay referee storage test_support fmt::fmt)
target_compile_definitions(replay_tests PRIVATE STORED_REPLAYS="${CMAKE_CURRENT_SOURCE_DIR}/stored")
