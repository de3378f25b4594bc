corridor_tests(region region referee test_support)
