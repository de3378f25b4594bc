corridor_tests(unicode unicode)
