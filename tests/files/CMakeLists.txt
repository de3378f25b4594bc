corridor_tests(files files test_support)
