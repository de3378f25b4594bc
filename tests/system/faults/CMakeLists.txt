corridor_tests(faults storage test_support)
