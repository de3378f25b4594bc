find_package(benchmark REQUIRED)

# Linking this replaces the program's operator new. Tests use it too.
add_library(allocation_counter STATIC allocations.cpp)
target_include_directories(allocation_counter PUBLIC ${PROJECT_SOURCE_DIR}/bench)

# An object library, because nothing refers to the benchmark that it registers.
add_library(bench_baseline OBJECT baseline.cpp)
target_link_libraries(bench_baseline PUBLIC benchmark::benchmark benchmark::benchmark_main)
