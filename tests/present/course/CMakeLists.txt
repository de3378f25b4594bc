corridor_tests(present_runner test_support fmt::fmt)
