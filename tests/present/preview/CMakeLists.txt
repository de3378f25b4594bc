corridor_tests(present_editor test_support fmt::fmt)
