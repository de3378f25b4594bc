corridor_tests(present_lab)
