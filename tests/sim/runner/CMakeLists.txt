corridor_tests(sim_referee test_support allocation_counter fmt::fmt)
# Parsing the test framework takes longer than compiling one of these small files.
set_target_properties(sim_runner_tests PROPERTIES UNITY_BUILD ON)
