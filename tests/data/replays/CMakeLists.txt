corridor_tests(sim_referee data_recording test_support fmt::fmt)
target_compile_definitions(data_replays_tests PRIVATE STORED_REPLAYS="${CMAKE_CURRENT_SOURCE_DIR}/stored")
