#include "import/python_types.hpp"

#include <algorithm>
#include <charconv>
#include <climits>
#include <cmath>

#include "import/statement/exponents.hpp"
#include "import/statement/words.hpp"

namespace judge::importing {
namespace {

/// What the examples hold in one argument or result.
struct ExampleValues {
    bool beyond_int = false;
    bool has_letter = false;
    bool has_other_string = false;

    void add(const Value& value) {
        if (value.is_int()) beyond_int |= value.as_int() < INT_MIN || value.as_int() > INT_MAX;
        if (value.is_string())
            (value.as_string().size() == 1 ? has_letter : has_other_string) = true;
        if (!value.is_list()) return;
        for (const Value& item : value.as_list()) add(item);
    }
    bool only_letters() const { return has_letter && !has_other_string; }
};

/// The greatest number in a line, with its powers and products worked out.
double greatest_number(std::string_view line) {
    const std::vector<std::string_view> words = words_of(line);
    const auto number_at = [&](size_t at) {
        double number = 0;
        if (at < words.size() && is_digit(words[at][0])) {
            std::from_chars(words[at].data(), words[at].data() + words[at].size(), number);
        }
        return number;
    };
    double greatest = 0;
    for (size_t at = 0; at < words.size(); ++at) {
        double number = number_at(at);
        if (at + 1 < words.size() && words[at + 1] == "^")
            number = std::pow(number, number_at(at + 2));
        if (at >= 2 && words[at - 1] == "*") number *= std::max(1.0, number_at(at - 2));
        greatest = std::max(greatest, number);
    }
    return greatest;
}

class TypeNarrower {
public:
    TypeNarrower(const Statement& statement, Strings& notes)
        : task_(join(statement.task, "\n")), notes_(notes) {
        for (const std::string& line : statement.constraints) {
            lines_.push_back(statement.may_be_flattened ? restore_exponents(line, "", true).lines[0]
                                                        : line);
        }
    }

    /// `seen` has an entry for each parameter, and last for the result.
    void narrow(Method& method, const std::vector<ExampleValues>& seen) const {
        for (size_t i = 0; i < method.parameters.size(); ++i) {
            auto& [name, type] = method.parameters[i];
            if (type.base == Type::Long && !seen[i].beyond_int && !has_wide_bound(name, type)) {
                type.base = Type::Int;
            }
            if (type.base == Type::String && seen[i].only_letters() && !has_length(name, type)) {
                type.base = Type::Char;
            }
            note(type, "'" + name + "'");
        }
        Type& result = method.result;
        if (result.base == Type::Long && !seen.back().beyond_int && !may_be_wide(result)) {
            result.base = Type::Int;
        }
        const Type letters{Type::Char, result.depth};
        if (result.base == Type::String && seen.back().only_letters() &&
            std::ranges::count(method.parameters, letters, &Parameter::type) > 0) {
            result = letters;
        }
        note(result, "the result of " + method.name);
    }

private:
    void note(const Type& type, const std::string& what) const {
        if (type.base != Type::Long && type.base != Type::Char) return;
        notes_.push_back(fmt::format("took {} as {}, which the starter's types do not tell", what,
                                     to_cpp(type)));
    }

    /// A row's fields have names of their own, so any line may bound a nested list.
    bool has_wide_bound(const std::string& name, const Type& type) const {
        return std::ranges::any_of(lines_, [&](const std::string& line) {
            const bool is_about = type.depth > 1 ? !has_word(line, "k") : has_word(line, name);
            return is_about && !says(line, "sum|product|answer|total") &&
                   greatest_number(line) > std::pow(2, 31);
        });
    }

    bool has_length(const std::string& name, const Type& type) const {
        return std::ranges::any_of(lines_, [&](const std::string& line) {
            for (size_t at = find_word(line, name); at != line.npos;
                 at = find_word(line, name, at + 1)) {
                const size_t end = line.find_first_of(" ,", at);
                const std::string path = line.substr(at, end - at);
                const bool is_item = std::ranges::count(path, '[') == type.depth;
                if (is_item && path.ends_with(".length")) return true;
            }
            return false;
        });
    }

    /// A scalar result is wide by default, since a narrow one would fail right answers. A list is
    /// narrow by default, since C++ cannot return a vector<int> as a vector<long long>.
    bool may_be_wide(const Type& result) const {
        const std::string all_lines = join(lines_, "\n");
        if (says(task_ + all_lines, "modulo|32-bit|32 bit|取余|取模")) return false;
        if (!result.is_vector()) return true;
        return greatest_number(all_lines) >= 1e4 &&
               !says(task_, "return|返回 ... indices|indexes|下标") &&
               says(task_, "sum|sums|product|score|subarrays|substrings|总和|之和|乘积");
    }

    std::string task_;
    Strings lines_;
    Strings& notes_;
};

/// Gives what has no nodes in `called` the type that it has in the input's `entry`.
void copy_plain_types(const Method& entry, Method& called) {
    if (!called.result.holds_nodes()) called.result = entry.result;
    for (auto& [name, type] : called.parameters) {
        if (type.holds_nodes() || type.is_given_object()) continue;
        // One that the input lacks is the length of a secret.
        const auto argument = std::ranges::find(entry.parameters, name, &Parameter::name);
        type = argument == entry.parameters.end() ? Type{Type::Int} : argument->type;
    }
}

}  // namespace

void narrow_python_types(Signature& signature, const Statement& statement,
                         const std::vector<Case>& examples, Strings& notes) {
    const TypeNarrower narrower(statement, notes);
    const auto narrow = [&](Method& method) {
        std::vector<ExampleValues> seen(method.parameters.size() + 1);
        const auto add_call = [&](const Value::List& arguments, const Value& result) {
            for (size_t i = 0; i < arguments.size(); ++i) seen[i].add(arguments[i]);
            seen.back().add(result);
        };
        for (const Case& test : examples) {
            if (!signature.is_design()) {
                const Value expected = test.expected.value_or(Value::List{});
                add_call(test.input, expected);
                for (const size_t index : signature.answer_arguments) seen[index].add(expected);
                continue;
            }
            for (size_t call = 0; call < test.input[0].as_list().size(); ++call) {
                if (test.input[0].as_list()[call].as_string() != method.name) continue;
                add_call(test.input[1].as_list()[call].as_list(), test.expected->as_list()[call]);
            }
        }
        narrower.narrow(method, seen);
    };
    narrow(signature.entry);
    if (signature.hidden) copy_plain_types(signature.entry, signature.hidden->method);
    for (Method& method : signature.methods) narrow(method);
}

}  // namespace judge::importing
