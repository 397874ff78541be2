#include "import/contest/companion.hpp"

#include <nlohmann/json.hpp>

#include "import/contest/contest.hpp"
#include "import/contest/patterns.hpp"
#include "support/encoding.hpp"
#include "support/error.hpp"
#include "types/layout/input_layout.hpp"

namespace judge::contest {
namespace {

importing::Draft draft_of_message(const nlohmann::json& message) {
    if (message.value("interactive", false)) fail("{}", interactive_refusal);
    const std::string name = abridge(message.at("name").get<std::string>(), 200);
    const std::string title = rewritten(name, R"(^([A-Z]\d?|Ex) ?[-.] +)", "");
    const std::string address = message.value("url", "");
    std::string slug = slug_of_title(title);
    if (slug.empty()) slug = slug_of_title(address.substr(address.rfind('/') + 1));
    importing::Draft draft =
        blank_draft(slug, join(split_words(replace_all(title, "\n", " ")), " "));
    draft.statement += "\n" + abridge(address, 500) + "\n";

    Problem& problem = draft.problem;
    const auto limit = [&](const char* key, int usual, int most) {
        const bool is_given = message.contains(key) && message[key].is_number();
        return is_given ? static_cast<int>(std::clamp<double>(message[key].get<double>(), 1, most))
                        : usual;
    };
    problem.time_limit_ms = limit("timeLimit", problem.time_limit_ms, max_time_limit_ms);
    problem.memory_limit_mb = limit("memoryLimit", problem.memory_limit_mb, max_memory_limit_mb);
    for (const nlohmann::json& test : message.at("tests")) {
        const std::string output = without_trailing_space(decode_text(test.at("output")));
        draft.examples.push_back(
            {problem.signature.layout->read(decode_text(test.at("input"))), output});
        if (search(output.substr(0, 1000), R"((^|\s)-?\d+\.\d+(\s|$))"))
            problem.comparison = {Comparison::Float, 1e-4};
    }
    if (problem.comparison.mode == Comparison::Float)
        draft.notes.emplace_back(
            "its answers have decimals, so numbers may be off by 0.0001; set its real tolerance");
    return draft;
}

}  // namespace

ImportResult import_companion_message(const std::string& message, const fs::path& workspace) {
    importing::Draft draft;
    try {
        draft = draft_of_message(nlohmann::json::parse(message));
    } catch (const nlohmann::json::exception& error) {
        fail("this is no problem from Competitive Companion: {}", abridge(error.what(), 200));
    }
    return importing::import_draft({.slug = draft.problem.slug, .workspace = workspace},
                                   [&] { return draft; });
}

}  // namespace judge::contest
