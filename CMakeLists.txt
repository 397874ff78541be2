cmake_minimum_required(VERSION 3.22)
project(judge-kit VERSION 1.5.0 LANGUAGES CXX
        DESCRIPTION "An offline judge and fuzzer for LeetCode-style problems")

option(JUDGE_TESTS "Build the tests" ON)
option(JUDGE_NPM "Download the npm packages of JavaScript and TypeScript solutions" ON)
option(JUDGE_FUZZERS "Build tests/fuzzers with libFuzzer and AddressSanitizer (needs clang)" OFF)
option(JUDGE_WERROR "Treat warnings in judge/ as errors" OFF)

if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2")
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

if(JUDGE_FUZZERS)
    add_compile_options(-gline-tables-only -fsanitize=fuzzer-no-link,address -D_GLIBCXX_ASSERTIONS)
    add_link_options(-fsanitize=address)
endif()

add_subdirectory(judge)
include(judge/cmake/install.cmake)

if(JUDGE_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
