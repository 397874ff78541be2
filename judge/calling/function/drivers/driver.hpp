#pragma once

// What the languages' drivers share.

#include <array>

#include "calling/language.hpp"
#include "toolchains/building.hpp"

namespace judge {

/// The files of a folder of share/judge/runtime/.
SourceFiles runtime_sources(const std::string& name);

/// What to call, as arguments for a runtime that needs no generated code: the class; the indices of
/// the answer's arguments; the entry, whose name is `<init>` in a design problem; then a design
/// problem's methods. A method reads "name result parameter...", and a type "int" or "string[][]".
Strings describe_call(const Attempt& attempt, const Signature& signature);

/// Writes a method in one language.
using MethodSpeller = std::string (*)(const Method& method, bool is_constructor);

/// The entry, and a decoder or a design problem's methods, each as `spell` writes it.
Strings spell_methods(const Signature& signature, MethodSpeller spell);

/// The declaration in a language with braces: "int f(int n)", or "class A { A(); int f(); }".
std::string declaration_in_braces(const Signature& signature, MethodSpeller spell);

/// A field of a given class, with its type in one language.
struct Field {
    std::string type;
    std::string_view name;
};

/// The fields of a node class and of a record. The other arguments spell the types.
std::vector<Field> fields_of(const NodeClass& node, const std::string& number,
                             const std::string& flag, const std::string& link);
std::vector<Field> fields_of(const BaseType& record, const std::string& number,
                             const std::string& list);

/// The methods of a given function, each written by `method`. That is a format with the fields
/// {name}, {result}, {parameters} and {body}. `parameter` is one for a parameter's name.
/// `results` spells each GivenMethod::Result.
std::string given_methods(const GivenFunction& function, const char* method, const char* parameter,
                          std::array<const char*, 3> results = {"", "", ""});

}  // namespace judge
