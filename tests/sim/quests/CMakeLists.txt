corridor_tests(quests scenes test_support)
