find_package(GTest REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

add_subdirectory(benchmarks)
add_subdirectory(fuzzers)

# Tests spend their time in the code under test, so their own is not worth optimising.
add_compile_options(-O0)

add_library(test_harness STATIC)
judge_add_sources(test_harness ${CMAKE_CURRENT_SOURCE_DIR}/harness)
target_include_directories(test_harness PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(test_harness PUBLIC judge_types judge_sandbox GTest::gmock rapidcheck
                                          rapidcheck_gtest nlohmann_json::nlohmann_json)
target_compile_definitions(test_harness PUBLIC JUDGE_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
                                               JUDGE_BUILD_DIR="${PROJECT_BINARY_DIR}")
target_precompile_headers(test_harness PRIVATE <gmock/gmock.h> <nlohmann/json.hpp> <filesystem>
                          <fmt/format.h> <rapidcheck.h>)

# A plain `./kit test` runs the tests whose label is `quick`.
function(judge_list_tests program filter label)
    gtest_discover_tests(${program} DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60 NO_PRETTY_VALUES
                         TEST_FILTER ${filter} PROPERTIES TIMEOUT 900 LABELS ${label})
endfunction()

# A program for each folder: those named after a module test it, and those in end_to_end/ drive the
# `judge` program.
file(GLOB folders CONFIGURE_DEPENDS LIST_DIRECTORIES true RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}
     * end_to_end/*)
list(REMOVE_ITEM folders CMakeLists.txt harness fuzzers benchmarks end_to_end)
foreach(folder IN LISTS folders)
    cmake_path(GET folder FILENAME name)
    add_executable(${name}_tests)
    judge_add_sources(${name}_tests ${CMAKE_CURRENT_SOURCE_DIR}/${folder})
    target_link_libraries(${name}_tests PRIVATE test_harness)
    target_precompile_headers(${name}_tests REUSE_FROM test_harness)
    if(name MATCHES "^(source|toolchains)$")
        # They name a language as the judge does, with its three parts.
        target_link_libraries(${name}_tests PRIVATE judge_calling)
    elseif(TARGET judge_${folder})
        target_link_libraries(${name}_tests PRIVATE judge_${name})
    else()
        target_link_libraries(${name}_tests PRIVATE judge_workspace)
        add_dependencies(${name}_tests judge)
    endif()
    if(name STREQUAL "catalogue" OR name STREQUAL "corrections")
        judge_list_tests(${name}_tests "Sample/*" quick)
        judge_list_tests(${name}_tests "-Sample/*" full)
    elseif(name STREQUAL "smoke" OR NOT folder MATCHES "^end_to_end/")
        judge_list_tests(${name}_tests "*" quick)
    else()
        judge_list_tests(${name}_tests "*" full)
    endif()
endforeach()
target_link_libraries(serve_tests PRIVATE judge_http)
