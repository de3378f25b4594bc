corridor_tests(region region test_support)
