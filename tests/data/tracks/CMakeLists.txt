corridor_tests(sim_referee data_content data_replays data_tracks test_support fmt::fmt)
target_compile_definitions(data_tracks_tests PRIVATE STORED_TRACKS="${CMAKE_CURRENT_SOURCE_DIR}/stored")
