corridor_tests(core core)
