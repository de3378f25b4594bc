corridor_tests(meadow scenes test_support)
