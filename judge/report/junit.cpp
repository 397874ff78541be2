#include "report/junit.hpp"

#include "report/failure_text.hpp"
#include "support/encoding.hpp"
#include "support/error.hpp"

namespace judge {
namespace {

/// The length of the character that `text` starts with, or 0 if XML does not allow it.
size_t xml_character_length(std::string_view text) {
    const unsigned char lead = text[0];
    if (lead < 0x80) return lead >= ' ' || lead == '\t' || lead == '\n' ? 1 : 0;
    const std::string_view bytes = text.substr(0, lead >= 0xF0 ? 4 : lead >= 0xE0 ? 3 : 2);
    const bool is_character = is_valid_utf8(bytes) && bytes != "\uFFFE" && bytes != "\uFFFF";
    return is_character ? bytes.size() : 0;
}

/// Any bytes as the text of an element. What XML cannot hold becomes U+FFFD.
std::string xml_text(std::string_view text) {
    std::string safe;
    while (!text.empty()) {
        const size_t length = xml_character_length(text);
        const std::string_view character = length > 0 ? text.substr(0, length) : "\uFFFD";
        safe += character == "<"    ? "&lt;"
                : character == ">"  ? "&gt;"
                : character == "&"  ? "&amp;"
                : character == "\"" ? "&quot;"
                                    : character;
        text.remove_prefix(std::max<size_t>(length, 1));
    }
    return safe;
}

std::string xml_attribute(std::string_view text) {
    return replace_all(replace_all(xml_text(text), "\n", "&#10;"), "\t", "&#9;");
}

struct JunitCounts {
    size_t tests = 0;
    size_t failures = 0;
    size_t errors = 0;
    size_t skipped = 0;
    Duration time{};

    void add(const JunitCounts& more) {
        tests += more.tests;
        failures += more.failures;
        errors += more.errors;
        skipped += more.skipped;
        time += more.time;
    }

    std::string attributes() const {
        return fmt::format(R"(tests="{}" failures="{}" errors="{}" skipped="{}" time="{:.6f}")",
                           tests, failures, errors, skipped, to_ms(time) / 1000);
    }
};

struct JunitSuite {
    std::string name;
    JunitCounts counts;
    std::string tests;

    /// `counted` is the one test's; `inner` is its elements.
    void add(const std::string& test, const fs::path& file, const JunitCounts& counted,
             const std::string& inner) {
        counts.add(counted);
        tests += fmt::format(
            "    <testcase classname=\"{}\" name=\"{}\" file=\"{}\" "
            "time=\"{:.6f}\">{}</testcase>\n",
            xml_attribute(name), xml_attribute(test), xml_attribute(display_path(file)),
            to_ms(counted.time) / 1000, inner);
    }
};

std::string junit_reason(std::string_view element, std::string_view reason) {
    return fmt::format("<{} message=\"{}\"/>", element, xml_attribute(reason));
}

std::string junit_failure(const Result& result, const Problem& problem, const Occasion& occasion) {
    std::string message(name_of(result.verdict));
    if (!result.failures.empty() && result.failures[0].case_number > 0) {
        message += fmt::format(" on case {}", result.failures[0].case_number);
    }
    const Verdict declared = result.solution.header.expect;
    if (declared != Verdict::AC) message += fmt::format(", declared {}", name_of(declared));
    std::string text;
    for (const Failure& failure : result.failures) {
        text += failure_text(failure, result, problem, occasion, Pen());
    }
    return fmt::format(R"(<failure type="{}" message="{}">{}</failure>)", name_of(result.verdict),
                       message, xml_text(text));
}

JunitSuite problem_suite(const Judgement& judgement, const Occasion& occasion) {
    JunitSuite suite{judgement.problem.slug};
    for (const Result& result : judgement.results) {
        JunitCounts counted{.tests = 1, .time = result.cpu};
        std::string inner;
        if (result.verdict == Verdict::SKIP) {
            counted.skipped = 1;
            inner = junit_reason("skipped", result.failures.at(0).fault.message);
        } else if (!result.as_declared) {
            counted.failures = 1;
            inner = junit_failure(result, judgement.problem, occasion);
        }
        Strings notes = result.notes;
        notes.insert(notes.end(), judgement.notes.begin(), judgement.notes.end());
        if (!notes.empty()) inner += "<system-out>" + xml_text(join(notes, "\n")) + "</system-out>";
        suite.add(shown_name(result.solution), result.solution.source.path, counted, inner);
    }
    return suite;
}

JunitSuite unplaced_suite(const std::vector<Unplaced>& unplaced) {
    JunitSuite suite{"unplaced"};
    for (const Unplaced& one : unplaced) {
        JunitCounts counted{.tests = 1};
        ++(one.is_error ? counted.errors : counted.skipped);
        suite.add(display_path(one.file), one.file, counted,
                  junit_reason(one.is_error ? "error" : "skipped", one.reason));
    }
    return suite;
}

}  // namespace

std::string junit_xml(const std::vector<Judgement>& judgements,
                      const std::vector<Unplaced>& unplaced, const Occasion& occasion) {
    JunitCounts total;
    std::string suites;
    const auto add = [&](const JunitSuite& suite) {
        total.add(suite.counts);
        suites += fmt::format("  <testsuite name=\"{}\" {}>\n{}  </testsuite>\n",
                              xml_attribute(suite.name), suite.counts.attributes(), suite.tests);
    };
    for (const Judgement& judgement : judgements) add(problem_suite(judgement, occasion));
    if (!unplaced.empty()) add(unplaced_suite(unplaced));
    return fmt::format(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites name=\"judge\" "
        "{}>\n{}</testsuites>\n",
        total.attributes(), suites);
}

}  // namespace judge
