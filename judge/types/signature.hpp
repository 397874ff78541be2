#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "support/strings.hpp"
#include "types/given_function.hpp"
#include "types/type.hpp"
#include "types/value.hpp"

namespace judge {

class InputLayout;

struct Parameter {
    std::string name;
    Type type;
};

struct Method {
    std::string name;
    Type result;
    std::vector<Parameter> parameters;
    /// The parameters that Java declares as a List and not an array. Its own name is its result.
    Strings java_lists;
};

/// How a call is built from arguments that the method does not take.
struct Hidden {
    enum Kind {
        Cycle,    ///< The last argument is the index that the list's tail points to, or -1.
        Members,  ///< A node is given by its value in a list or tree.
        Meeting,  ///< The arguments are intersectVal, listA, listB, skipA and skipB.
        Secret,   ///< A given function answers from an argument.
    };

    Kind kind = Cycle;
    Strings lines;  ///< The `hidden` key of problem.toml.
    Method method;  ///< As a solution declares it.
    /// The argument that is the list or tree, the first of two that meet, or the secret.
    size_t structure = 0;
    /// The arguments that stand for a node of it, or for a vector of its nodes.
    std::vector<size_t> members;
    /// Those that stand for a node of it if one has their value, and else for a new node.
    std::vector<size_t> possible_members;
    /// The parameter that gets a copy of it, or "". A node that is returned must be the copy's.
    std::string clone;
    bool returns_member = false;
    const GivenFunction* function = nullptr;
    int64_t most_calls = 0;  ///< Of that function, for one input. 0 is no limit.
};

/// A class with an encoder and a decoder. The answer is what it decodes from what it has encoded.
struct RoundTrip {
    std::string class_name;
    Method decoder;
    /// Whether one object does both. If not, the code alone must carry the value to a new process.
    /// Text is its own code, so a problem that encodes text is about remembering it, by default.
    bool keeps_state = decoder.result.is(Type::String);
};

/// What the judge calls, and which of its effects are the answer.
struct Signature {
    /// The method of `Solution`; in a design problem the constructor, named as its class.
    /// Its parameters are those of an input, so with `hidden` a solution declares `called()`.
    Method entry;
    /// A design problem's methods. Empty otherwise.
    std::vector<Method> methods;
    /// The arguments that are read back after the call and stand as the answer, in place of the
    /// result. A problem has at most one.
    std::vector<size_t> answer_arguments;
    /// Whether only the first k elements of that argument count, k being the result.
    bool answer_is_prefix = false;
    /// With one, the entry is its encoder.
    std::optional<RoundTrip> round_trip;
    /// A class with `next` and `hasNext`. The entry then stands for making one and draining it.
    std::shared_ptr<const Signature> iterator;

    /// The argument of which the result must be a copy that shares no node with it.
    std::optional<size_t> copied;
    std::optional<Hidden> hidden;
    /// Whether this is the `iterator` of another signature.
    bool is_drained = false;
    /// With one, a solution is a whole program. It reads the entry's parameters from standard
    /// input, and what it prints is the result.
    std::shared_ptr<const InputLayout> layout;

    bool is_design() const { return !methods.empty(); }
    /// The entry as a solution declares it.
    const Method& called() const { return hidden ? hidden->method : entry; }
    /// What a solution declares and a runtime calls. For an iterator, that is a design problem.
    const Signature& declared() const { return iterator ? *iterator : *this; }
    const GivenFunction* given_function() const { return hidden ? hidden->function : nullptr; }
    /// Whether a runtime must remember the nodes that it passes, to know them again.
    bool traces_nodes() const { return copied || (hidden && hidden->kind != Hidden::Secret); }
    /// The form in which a runtime writes the result, as in worker/README.md, or "".
    std::string_view result_form() const;
    /// The parameters of `called()` that a runtime writes after the result.
    std::vector<size_t> read_back() const;
    /// The type that stands for `Node*` here, or null.
    Type::Base node() const;
    /// The type of the last result, which in a round trip is the decoder's.
    Type result_type() const { return round_trip ? round_trip->decoder.result : entry.result; }
    /// The answer's type. A design problem has none: its answer lists one result a call, with
    /// null for the constructor and void methods.
    Type answer_type() const;
    /// A design problem's method of that name, or null.
    const Method* find_method(std::string_view name) const;
    /// Whether any parameter or result has this base type, inside vectors or not.
    bool uses(Type::Base base) const;
};

/// Reads "bool canIWin(int m, int d)", or with no result type a constructor, whose result is Void.
/// Names are checked to be identifiers. Throws an Error that names the cause.
/// `Node*` is `node`.
Method parse_method(std::string_view text, Type::Base node = nullptr);

/// The node types whose classes a solution is given: ListNode, TreeNode, and the signature's Node.
std::vector<Type::Base> given_node_types(const Signature& signature);

/// The other functions and classes that a solution is given, in any language.
Strings given_names(const Signature& signature);

/// The signature of draining `design`, a class with `int next()` and `bool hasNext()` that yields
/// the integers of its arguments. Throws an Error if it is no such class.
Signature as_iterator(const Signature& design);

/// Throws an Error if a given class stands at a place for which no input can be made.
void require_whole_nodes(const Signature& signature);

/// Applies the `copy_of` key of problem.toml, which names a parameter.
void set_copied(Signature& signature, std::string_view name);

/// Whether each takes one argument, of the type that the other returns.
bool are_inverses(const Method& encoder, const Method& decoder);

/// Applies the `answer` key of problem.toml: "return", "nums" or "nums[:return]".
void set_answer(Signature& signature, std::string_view answer);

/// The declaration as LeetCode writes it, vectors by reference. A constructor has no result type.
std::string to_cpp(const Method& method, bool is_constructor = false);

/// "m = 10, d = 11"; for a design problem, its two lists with ", " between them. For a program,
/// the text of its input on one line.
std::string input_text(const Signature& signature, const Input& input);

/// "call 3 of 5, get(4)", for a design problem's input. The constructor is call 1.
std::string method_call_text(const Input& input, size_t call);

/// As input_text, in about `width` bytes. Each argument is cut by itself, so none hides another.
std::string input_glimpse(const Signature& signature, const Input& input, size_t width);

}  // namespace judge
