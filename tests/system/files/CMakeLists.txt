corridor_tests(test_support fmt::fmt)
