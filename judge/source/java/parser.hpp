#pragma once

#include "source/parsed_source.hpp"

namespace judge::java {

using namespace parsing;

/// A Java file. Its declarations are the package, the imports, methods outside any class, and every
/// type that is not local to a method, outer ones first. A type's members are its methods.
class JavaSource : public ParsedSource {
public:
    explicit JavaSource(Source code);

private:
    /// An attempt's code has no package and no public top-level class, so that it compiles under
    /// any file name.
    std::vector<Attempt> find_attempts(const Signature& signature) const override;
};

}  // namespace judge::java
