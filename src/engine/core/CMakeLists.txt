corridor_library()
