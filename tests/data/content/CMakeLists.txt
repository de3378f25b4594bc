corridor_tests(data_content test_support fmt::fmt)
