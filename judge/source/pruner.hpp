#pragma once

// Tells the attempts of a file apart: what each one needs, and what belongs to another.

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

namespace judge::parsing {

/// They point into a parsed file.
using Words = std::set<std::string_view>;
bool overlap(const Words& some, const Words& others);

/// Places among a file's parts, in order.
using Indices = std::vector<size_t>;
/// A flag for each of a file's parts.
using Marks = std::vector<bool>;

/// A declaration or a top-level statement, which an attempt keeps or leaves out whole.
struct Part {
    /// What it defines.
    Words names;
    /// What it uses and does not define itself.
    Words uses;
    /// The part that it completes, as `int A::f() {...}` or `A.prototype.f = ...` does.
    std::optional<size_t> owner;
    /// Stands for a name, in what is used without one, such as an operator.
    std::string heading;
};

/// The graph of a file's parts and their uses. A use is any mention of a name, so an attempt may
/// seem to need more than it does.
///
/// Where the attempts each define a name in their own way, each sees one of those versions. If as
/// many attempts use the name as there are versions, they pair up in order. Otherwise a version
/// holds from where it stands, or from the attempt above it if the first one follows its user too.
class Pruner {
public:
    struct Rules {
        /// Whether two parts that define one name cannot both stay, as two overloads can.
        std::function<bool(size_t, size_t)> clash = [](size_t, size_t) { return true; };
        /// Whether a name must be defined above its use. An attempt then sees the nearest version
        /// above it, and two definitions with no attempt between them are left to the compiler.
        bool defines_before_use = false;
    };

    /// `attempts` may include attempts at other problems.
    Pruner(std::vector<Part> parts, Indices attempts, const Rules& rules);

    const Indices& attempts() const { return attempts_; }
    const Indices& definitions_of(std::string_view name) const;
    /// False if `user` sees another version of a name that `definition` defines.
    bool sees(size_t user, size_t definition) const;
    /// For a language that can tell which definition a name means, and so gives no `Part::uses`.
    void add_use(size_t user, size_t used);
    bool uses_another(size_t user) const;

    /// Marks the versions that `attempt` does not see, with the parts that complete them.
    Marks hidden_from(size_t attempt) const;
    /// Marks `attempt` and all that it uses, directly or not, without entering the `excluded`.
    Marks needed_by(size_t attempt, const Marks& excluded) const;
    /// The names that `attempt` uses, itself or through any version of another definition.
    Words names_needed_by(size_t attempt) const;
    /// Add to `marks` all that they use, or all that uses them, without entering the `excluded`.
    Marks with_used(Marks marks, const Marks& excluded) const;
    Marks with_users(Marks marks, const Marks& excluded) const;

private:
    using Edges = std::vector<Indices>;

    /// The parts from `first` up to `end`.
    struct Section {
        size_t first = 0;
        size_t end = 0;
    };

    void link_parts();
    void separate_versions(const Rules& rules);
    Marks needed_in_any_version(size_t attempt) const;
    Marks reachable(Marks marks, const Edges& edges, const Marks& excluded) const;

    std::vector<Part> parts_;
    Indices attempts_;
    std::map<std::string, Indices, std::less<>> definitions_;
    /// For each part, those that see it.
    std::vector<Section> seen_by_;
    /// The nodes are the parts and then the names, which lead from their users to their
    /// definitions.
    Edges uses_;
    Edges users_;
};

}  // namespace judge::parsing
