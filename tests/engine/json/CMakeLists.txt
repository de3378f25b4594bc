corridor_tests(engine_json test_support fmt::fmt utf8cpp)
