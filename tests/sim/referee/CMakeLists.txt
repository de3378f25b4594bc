corridor_tests(referee referee test_support)
