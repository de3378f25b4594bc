corridor_tests(storage storage test_support fmt::fmt Threads::Threads)
