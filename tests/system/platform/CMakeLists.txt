corridor_tests(system_platform SDL2::SDL2)
