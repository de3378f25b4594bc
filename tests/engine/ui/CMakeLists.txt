corridor_tests(engine_ui)
