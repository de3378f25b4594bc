# How a folder becomes a library or a test program.
include(${CMAKE_CURRENT_LIST_DIR}/floors.cmake)

# Adds every subfolder of `parent` that has a CMakeLists.txt.
function(corridor_add_folders parent)
  file(GLOB lists CONFIGURE_DEPENDS ${parent}/*/CMakeLists.txt)
  foreach(list IN LISTS lists)
    cmake_path(GET list PARENT_PATH folder)
    add_subdirectory(${folder})
  endforeach()
endfunction()

# Builds the calling folder of src/, main.cpp aside, as the library `name`.
# USES names what its headers need and PRIVATE what only its sources need.
function(corridor_library name)
  cmake_parse_arguments(arg "" "" "USES;PRIVATE" ${ARGN})
  if(NOT DEFINED floor_of_${name})
    message(FATAL_ERROR "Give ${name} a floor in cmake/floors.cmake")
  endif()

  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.hpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  set(checker ${PROJECT_SOURCE_DIR}/cmake/check_includes.cmake)
  add_custom_command(
    OUTPUT includes.checked
    COMMAND ${CMAKE_COMMAND} -DLIBRARY=${name} -DFOLDER=${CMAKE_CURRENT_SOURCE_DIR} -P ${checker}
    COMMAND ${CMAKE_COMMAND} -E touch includes.checked
    DEPENDS ${sources} ${checker} ${PROJECT_SOURCE_DIR}/cmake/floors.cmake
    COMMENT "Checking the includes of ${name}"
    VERBATIM)

  add_library(${name} STATIC ${sources} includes.checked)
  target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
  target_link_libraries(${name} PUBLIC ${arg_USES} PRIVATE ${arg_PRIVATE})
endfunction()

# Builds the calling folder of tests/ as the program `<name>_tests`, linked with the other arguments.
function(corridor_tests name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  add_executable(${name}_tests ${sources})
  target_include_directories(${name}_tests PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_link_libraries(${name}_tests PRIVATE ${ARGN} GTest::gmock_main rapidcheck)
  # Optimising assertion macros takes far longer than running them.
  target_compile_options(${name}_tests PRIVATE -O0)
  add_test(NAME ${name} COMMAND ${name}_tests)
  # A fixed seed makes a property that fails once fail every time.
  set_tests_properties(${name} PROPERTIES ENVIRONMENT "RC_PARAMS=seed=1" TIMEOUT 1500)
endfunction()
