cmake_minimum_required(VERSION 3.25)
project(corridor VERSION 0.1.0 LANGUAGES CXX)

option(CORRIDOR_WERROR "Treat compiler warnings as errors" OFF)
option(CORRIDOR_TESTS "Build the tests and benchmarks" ON)
option(CORRIDOR_SANITIZE "Build with ASan and UBSan, and add the fuzzers; needs clang" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

find_program(CCACHE ccache)
if(CCACHE)
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE})
endif()

# Fused multiply-adds round differently from one compiler and processor to the next, which would break replays.
set(exact_arithmetic -ffp-contract=off)
add_compile_options(${exact_arithmetic})
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wno-missing-field-initializers)
if(CORRIDOR_WERROR)
  add_compile_options(-Werror)
endif()

if(CORRIDOR_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()

find_package(fmt REQUIRED)
find_package(glm REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(PkgConfig REQUIRED)
find_package(SDL2 REQUIRED)
find_package(Threads REQUIRED)
find_package(utf8cpp REQUIRED)

include(cmake/library.cmake)
include(cmake/embed.cmake)

corridor_add_folders(src)
add_subdirectory(packaging)

if(CORRIDOR_TESTS)
  enable_testing()
  find_package(GTest REQUIRED)
  find_package(rapidcheck REQUIRED)
  corridor_add_folders(tests)
  corridor_add_folders(bench)
endif()
