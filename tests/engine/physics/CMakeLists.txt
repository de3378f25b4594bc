corridor_tests(physics physics)
