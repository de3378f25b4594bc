corridor_tests(data_recording test_support fmt::fmt)
