corridor_tests(anim anim art allocation_counter)
