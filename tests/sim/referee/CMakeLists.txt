corridor_tests(sim_referee test_support fmt::fmt)
# Its cases of Ship It are staged as those of the rules are.
target_sources(sim_referee_tests PRIVATE ../runner/harness/play.cpp)
