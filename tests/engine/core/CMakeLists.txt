corridor_tests(engine_core)
