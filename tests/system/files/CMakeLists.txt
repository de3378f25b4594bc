find_package(nlohmann_json REQUIRED)
find_package(utf8cpp REQUIRED)

corridor_tests(files files test_support fmt::fmt nlohmann_json::nlohmann_json utf8cpp)
