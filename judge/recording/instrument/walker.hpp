#pragma once

#include <map>
#include <set>

#include "recording/instrument/declared.hpp"
#include "recording/instrument/instrument.hpp"

namespace judge::instrument {

/// A function or a lambda, as far as it has been read.
struct Function {
    std::string name;
    int line = 0;
    /// The token of its opening brace, and that of the function around a lambda, or 0.
    size_t body = 0;
    size_t outer_body = 0;
    std::string class_name;
    bool has_object = false;
    /// The type of its result: "auto" where that is deduced, and empty where none is recorded.
    std::string result;
    Variables variables;  ///< Those in scope.
};

/// The statements that call one language's recorder.
struct Dialect {
    bool is_java = false;
    /// What starts and ends a function's body.
    std::string (*enter)(const Function& function) = nullptr;
    std::string (*leave)(const Function& function) = nullptr;
    std::string (*step)(const Function& function, int line) = nullptr;
    /// What tells of a result, which is in the variable `kit_result`.
    std::string (*returned)(const Function& function, int line) = nullptr;
    /// What follows the declaration of its variables from index `first` on.
    std::string (*declared)(const Function& function, size_t first) = nullptr;
    /// What ends a class that has these members, and what follows a global variable.
    std::string (*members)(const Variables& members) = nullptr;
    std::string (*global)(const Variable& global) = nullptr;
};

/// Walks the declarations, statements and expressions of C++ or Java, and adds a Dialect's code.
class Walker {
public:
    /// The tokens have their offsets in `text`. Those `in_header` get no steps.
    Walker(const std::string& text, TokenList tokens, const Dialect& dialect, Recorded what);

    /// Throws an Error for code that is nested too deeply.
    std::string run();

private:
    struct Loop {
        std::string label;
        int line = 0;
        size_t variables = 0;  ///< How many are in scope at its head.
    };
    struct Edit {
        size_t end = 0;  ///< Of the text that it replaces.
        std::string text;
    };
    /// What a declaration has before its body or its initialiser.
    struct Head {
        size_t first = 0;
        size_t keyword = 0;  ///< After `class` or its like, or 0.
        size_t name = 0;
        size_t parameters = 0;  ///< Their bracket, or 0.
        size_t end = 0;
    };
    /// Counts one level of nesting while it lives.
    class Level {
    public:
        explicit Level(int& depth);
        Level(const Level&) = delete;
        Level& operator=(const Level&) = delete;
        ~Level() { --depth_; }

    private:
        int& depth_;
    };

    const std::string& text(size_t at) const { return code_.text(at); }
    TokenRange inside(size_t open) const { return {open + 1, code_.after(open) - 1}; }
    /// The semicolon that ends what starts at `at`, or else the brace that ends its block.
    size_t semicolon_from(size_t at) const;
    void put_before(size_t token, std::string code);
    void put_after(size_t token, std::string code);
    void replace(size_t token, std::string code);

    // In members.cpp. Those that return an index give the token after what they have read.
    void members(TokenRange range, const std::optional<std::string>& class_name);
    Head read_head(size_t first, size_t end) const;
    size_t type_body(const Head& head);
    size_t method(const Head& head, const std::optional<std::string>& class_name);
    std::string result_type(TokenRange leading, TokenRange after_parameters) const;
    void function_body(Function function);
    bool only_returns(size_t body) const;

    // In expressions.cpp.
    void expression(TokenRange range);
    size_t cpp_lambda(size_t at);
    size_t java_lambda(size_t at);
    size_t anonymous_class(size_t at);
    void lambda(size_t first, Variables parameters, size_t body, std::string result);

    // In statements.cpp.
    size_t statement(size_t at, const std::string& label = "");
    size_t block(size_t open);
    size_t branch(size_t at);
    size_t case_label(size_t at);
    size_t if_statement(size_t at);
    size_t loop(size_t at, const std::string& label);
    size_t do_loop(size_t at, const std::string& label);
    size_t try_statement(size_t at);
    size_t simple_statement(size_t at);
    void continue_statement(size_t at, size_t end);
    void return_statement(size_t at, size_t end);
    size_t condition(size_t open);
    void declare(const Variables& variables);
    void note_uses(TokenRange range, size_t among = SIZE_MAX);
    std::string step_at(int line) const { return dialect_.step(function_, line); }

    const std::string& source_;
    TokenList code_;
    const Dialect& dialect_;
    bool has_variables_;
    /// By where they begin. Those at one place stay in order, so that their braces nest.
    std::multimap<size_t, Edit> edits_;
    int depth_ = 0;
    std::set<std::string> classes_;
    std::set<std::string> static_methods_;

    // Of the function that is being read.
    Function function_;
    std::vector<Loop> loops_;
    /// The variables as they were at the start of the innermost `switch`.
    Variables before_switch_;
};

}  // namespace judge::instrument
