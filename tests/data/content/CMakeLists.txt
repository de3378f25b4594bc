corridor_tests(content content test_support fmt::fmt)
