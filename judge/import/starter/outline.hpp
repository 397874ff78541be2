#pragma once

#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace judge::importing {

/// A function as a starter declares it. Types are in C++'s spelling, and empty where none is given.
struct Declared {
    struct Argument {
        std::string type;
        std::string name;
    };

    std::string owner;  ///< Its class; empty for a free function.
    std::string name;   ///< A constructor has its class's.
    std::string result;
    std::vector<Argument> arguments;
    bool is_public = true;
    int line = 0;
    std::set<std::string> calls;  ///< The names that its body calls.
    /// What an empty body lacks to compile, and where in the text it goes.
    std::string filling;
    size_t filling_offset = 0;

    bool is_constructor() const { return name == owner; }
};

/// The functions of a file, without those inside other functions. These never fail.
std::vector<Declared> outline_cpp(std::string_view code);
std::vector<Declared> outline_java(std::string_view code);
std::vector<Declared> outline_python(std::string_view code);

}  // namespace judge::importing
