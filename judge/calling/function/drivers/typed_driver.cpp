#include "calling/function/drivers/typed_driver.hpp"

namespace judge {
namespace {

/// What a runtime must know of a value beyond its declared type. `form` is one of a traced node's.
std::string kind_of(const Type& type, std::string_view form) {
    static const std::map<Type::Base, std::string> scalars{{Type::Long, "Long"},
                                                           {Type::Unsigned, "Unsigned"},
                                                           {Type::Char, "Char"},
                                                           {Type::String, "Text"}};
    if (!type.holds_nodes()) return scalars.contains(type.base) ? scalars.at(type.base) : "Int";
    return form == "given"    ? "Given"
           : form == "copy"   ? "Copy"
           : form == "chosen" ? "Chosen"
                              : "Nodes";
}

template <class... Args>
std::string filled(const char* format, const Args&... args) {
    return fmt::format(fmt::runtime(format), args...);
}

class BodyWriter {
public:
    BodyWriter(const DriverSyntax& syntax, const Attempt& attempt, const Signature& signature)
        : syntax_(syntax), attempt_(attempt), signature_(signature) {}

    std::string write() && {
        if (signature_.is_design()) {
            write_series();
        } else if (signature_.round_trip) {
            write_round_trip(*signature_.round_trip);
        } else {
            write_call();
        }
        return std::move(code_);
    }

private:
    template <class... Args>
    void add(fmt::format_string<Args...> format, Args&&... args) {
        code_ += fmt::format(format, std::forward<Args>(args)...) + "\n";
    }

    std::string request(const std::string& name, const std::string& arguments = "") const {
        return fmt::format("kit_call.{}({})", syntax_.request(name), arguments);
    }

    void tell(const std::string& name, const std::string& arguments = "") {
        add("{};", request(name, arguments));
    }

    void define(const std::string& variable, const std::string& value) {
        add("{}", filled(syntax_.definition, variable, value));
    }

    std::string argument_kind(const Type& type) const {
        return filled(syntax_.kind, kind_of(type, signature_.traces_nodes() ? "given" : ""));
    }

    static std::string argument(size_t index) { return fmt::format("kit_argument{}", index); }

    /// Reads the arguments, and returns them as they are passed.
    std::string read(const Callee& callee, const Method& method) {
        Strings passed;
        for (size_t at = 0; at < callee.types.size(); ++at) {
            const std::string& type = callee.types[at];
            add("{}",
                syntax_.read(argument(at), type, argument_kind(method.parameters.at(at).type)));
            passed.push_back(
                syntax_.pass(argument(at), type, contains(signature_.read_back(), at)));
        }
        return join(passed, ", ");
    }

    std::string call(const Callee& callee, const std::string& arguments) const {
        const std::string& owner = attempt_.class_name;
        const std::string name = callee.takes_object ? "kit_object." + callee.name
                                 : owner.empty()     ? callee.name
                                                     : filled(syntax_.function, owner, callee.name);
        return fmt::format("{}({})", name, arguments);
    }

    std::string new_object(const std::string& arguments = "") const {
        const std::optional<Callee>& constructor = attempt_.definitions.constructor;
        return constructor ? call(*constructor, arguments)
                           : filled(syntax_.blank_object, attempt_.class_name);
    }

    /// Starts the clock, and makes an object if the call needs one.
    void begin(const Callee& callee) {
        tell("begin");
        if (callee.takes_object) define("kit_object", new_object());
    }

    void finish(const std::string& expression, const Method& method) {
        const bool is_void = method.result.is(Type::Void);
        is_void ? add("{};", expression) : define("kit_result", expression);
        // Between method calls, stopping the clock takes longer than writing a number.
        const bool stops = !signature_.is_design() || method.result.is_container();
        if (stops) tell("end");
        const std::string kind = kind_of(method.result, signature_.result_form());
        if (!is_void) tell("write", "&kit_result, " + filled(syntax_.kind, kind));
        if (stops && signature_.is_design()) tell("begin");
    }

    void write_call() {
        const Callee& entry = attempt_.definitions.methods.at(0);
        const Method& method = signature_.called();
        const bool has_secret = signature_.given_function() != nullptr;
        if (has_secret) tell("secret");
        const std::string arguments = read(entry, method);
        begin(entry);
        finish(call(entry, arguments), method);
        if (has_secret) tell("count");
        for (const size_t index : signature_.read_back()) {
            if (signature_.answer_is_prefix)
                add("{}", filled(syntax_.cut, argument(index), "kit_result"));
            tell("write", fmt::format("&{}, {}", argument(index),
                                      argument_kind(method.parameters[index].type)));
        }
    }

    void write_series() {
        define("kit_calls", request("number"));
        define("kit_left", "kit_calls");
        const std::string arguments =
            read(attempt_.definitions.constructor.value(), signature_.entry);
        tell("enter", "1");
        tell("begin");
        define("kit_object", new_object(arguments));
        add("{} {{\nkit_left -= 1;", filled(syntax_.loop, "kit_left > 0"));
        tell("enter", "1 + kit_calls - kit_left");
        define("kit_method", request("number"));
        for (size_t index = 0; index < signature_.methods.size(); ++index) {
            const Callee& callee = attempt_.definitions.methods.at(index);
            const Method& method = signature_.methods[index];
            add("if kit_method == {} {{", index);
            finish(call(callee, read(callee, method)), method);
            add("}}");
        }
        add("}}");
        tell("enter", "0");
        tell("end");
    }

    void write_round_trip(const RoundTrip& trip) {
        using kit_runtime::Trip;
        const Callee& encoder = attempt_.definitions.methods.at(0);
        const Callee& decoder = attempt_.definitions.methods.at(1);
        define("kit_trip", request("number"));
        add("if kit_trip == {} {{", fmt::underlying(Trip::DecodeOnly));
        tell("number");
        const std::string code = read(decoder, trip.decoder);
        begin(decoder);
        finish(call(decoder, code), trip.decoder);
        add("}} else {{");
        const std::string value = read(encoder, signature_.entry);
        begin(encoder.takes_object ? encoder : decoder);
        define("kit_code", call(encoder, value));
        tell("put", "1");
        tell("write", "&kit_code, " + argument_kind(signature_.entry.result));
        if (decoder.takes_object)
            add("if kit_trip == {} {{ kit_object = {}; }}", fmt::underlying(Trip::TwoObjects),
                new_object());
        finish(call(decoder, syntax_.pass("kit_code", decoder.types.at(0), false)), trip.decoder);
        add("}}");
    }

    const DriverSyntax& syntax_;
    const Attempt& attempt_;
    const Signature& signature_;
    std::string code_;
};

}  // namespace

std::string driver_body(const DriverSyntax& syntax, const Attempt& attempt,
                        const Signature& signature) {
    return BodyWriter(syntax, attempt, signature).write();
}

std::string with_bodies(const StarterFunctions& functions, std::string_view margin,
                        std::string_view indent) {
    Strings parts;
    for (const auto& [header, statement] : functions) {
        const std::string body =
            statement.empty() ? "" : fmt::format("{}{}{}\n", margin, indent, statement);
        parts.push_back(fmt::format("{0}{1} {{\n{2}{0}}}\n", margin, header, body));
    }
    return join(parts, "\n");
}

std::string headers_of(const StarterFunctions& functions) {
    return join(mapped(functions, &StarterFunctions::value_type::first), "; ");
}

Program build_typed(const std::function<Program(const building::Unit&)>& compile,
                    building::Unit unit, const Attempt& attempt, const std::string& declaration) {
    try {
        Program program = compile(unit);
        program.may_have_variables = attempt.definitions.has_variables;
        program.is_stateless = !attempt.definitions.has_variables;
        unit.checks_overflow = true;
        program.with_overflow_checks = std::bind_front(compile, std::move(unit));
        return program;
    } catch (BuildFailure& failure) {
        Fault& fault = failure.fault;
        if (fault.line == 0 && contains(fault.message, "driver.")) {
            fault.message =
                fmt::format("it cannot be called as: {}\n{}", declaration, fault.message);
            fault.line = attempt.line;
        }
        throw;
    }
}

}  // namespace judge
