#include "report/results.hpp"

#include <pugixml.hpp>
#include <sstream>

#include "report/failure_text.hpp"
#include "support/encoding.hpp"

namespace judge {
namespace {

/// XML cannot hold control characters, bytes that are not UTF-8, or U+FFFE and U+FFFF.
std::string xml_text(std::string_view text) {
    return replace_all(replace_all(Pen()(to_valid_utf8(text)), "\uFFFE", "\uFFFD"), "\uFFFF",
                       "\uFFFD");
}

void set(pugi::xml_node node, const char* name, std::string_view value) {
    node.append_attribute(name) = xml_text(value).c_str();
}

pugi::xml_node add_suite(pugi::xml_node root, const std::string& name) {
    const pugi::xml_node suite = root.append_child("testsuite");
    set(suite, "name", name);
    return suite;
}

pugi::xml_node add_test(pugi::xml_node suite, const std::string& name, const fs::path& file,
                        const std::string& author, Duration time) {
    pugi::xml_node test = suite.append_child("testcase");
    set(test, "classname", suite.attribute("name").value());
    set(test, "name", name);
    set(test, "file", display_path(file));
    set(test, "time", fmt::format("{:.6f}", to_ms(time) / 1000));
    if (!author.empty()) {
        const pugi::xml_node property = test.append_child("properties").append_child("property");
        set(property, "name", "author");
        set(property, "value", author);
    }
    return test;
}

/// Gives a suite, or the root, the totals of the tests below it.
void add_totals(pugi::xml_node node) {
    for (const auto& [name, query] :
         {std::pair("tests", ".//testcase"), std::pair("failures", ".//failure"),
          std::pair("errors", ".//error"), std::pair("skipped", ".//skipped")}) {
        set(node, name, std::to_string(node.select_nodes(query).size()));
    }
    set(node, "time",
        fmt::format("{:.6f}", pugi::xpath_query("sum(.//testcase/@time)").evaluate_number(node)));
}

std::string failure_message(const Result& result) {
    std::string message(name_of(result.verdict));
    if (!result.failures.empty() && result.failures[0].case_number > 0) {
        message += fmt::format(" on case {}", result.failures[0].case_number);
    }
    const Verdict declared = result.solution.header.expect;
    if (declared != Verdict::AC) message += fmt::format(", declared {}", name_of(declared));
    return message;
}

/// Why a result is neither a pass nor a failure, if it is neither.
std::optional<std::string> skip_message(const Result& result, const Problem& problem) {
    if (result.verdict == Verdict::SKIP) return result.failures.at(0).fault.message;
    if (result.doubt) return "UNSURE: " + join(texts_of(result.doubt->reasons, problem), "; ");
    if (result.is_unchecked_pass()) return "it ran, but none of its answers was checked";
    return std::nullopt;
}

void add_result(pugi::xml_node suite, const Result& result, const Judgement& judgement,
                const ReportContext& context) {
    pugi::xml_node test = add_test(suite, shown_name(result.solution), result.solution.source.path,
                                   result.solution.author, result.cpu);
    std::string failures;
    for (const Failure& failure : result.failures) {
        failures += failure_text(failure, result, judgement.problem, context, Pen());
    }
    Strings notes = texts_of(result.notes, judgement.problem);
    if (result.has_failed()) {
        const pugi::xml_node failure = test.append_child("failure");
        set(failure, "type", name_of(result.verdict));
        set(failure, "message", failure_message(result));
        failure.text() = xml_text(failures).c_str();
    } else if (const auto message = skip_message(result, judgement.problem)) {
        set(test.append_child("skipped"), "message", *message);
        if (result.doubt && !failures.empty()) notes.insert(notes.begin(), failures);
    }
    notes = notes + texts_of(judgement.notes, judgement.problem);
    if (!notes.empty())
        test.append_child("system-out").text() = xml_text(join(notes, "\n")).c_str();
}

}  // namespace

std::string junit_xml(const std::vector<Judgement>& judgements,
                      const std::vector<Unplaced>& unplaced, const ReportContext& context) {
    pugi::xml_document document;
    const pugi::xml_node declaration = document.append_child(pugi::node_declaration);
    set(declaration, "version", "1.0");
    set(declaration, "encoding", "UTF-8");
    const pugi::xml_node root = document.append_child("testsuites");
    set(root, "name", "judge");
    for (const Judgement& judgement : judgements) {
        const pugi::xml_node suite = add_suite(root, judgement.problem.slug);
        for (const Result& result : judgement.results)
            add_result(suite, result, judgement, context);
    }
    const pugi::xml_node rest = unplaced.empty() ? pugi::xml_node() : add_suite(root, "unplaced");
    for (const Unplaced& one : unplaced) {
        pugi::xml_node test = add_test(rest, display_path(one.file), one.file, one.author, {});
        set(test.append_child(one.is_error ? "error" : "skipped"), "message", one.reason);
    }
    for (const pugi::xml_node suite : root) add_totals(suite);
    add_totals(root);
    std::ostringstream text;
    document.save(text, "  ");
    return text.str();
}

}  // namespace judge
