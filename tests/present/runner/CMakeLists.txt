corridor_tests(scenes scenes test_support)
