corridor_tests(engine_input SDL2::SDL2)
