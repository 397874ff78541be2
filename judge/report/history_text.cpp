#include "report/history_text.hpp"

#include "report/catalogue_text.hpp"
#include "report/drawing.hpp"
#include "report/json_values.hpp"
#include "report/practice_text.hpp"
#include "support/error.hpp"

namespace judge {
namespace {

constexpr size_t widest_stored_value = 400;

Table::Cell stored_verdict(const Submission& entry) {
    return {entry.verdict + (entry.is_loosened ? ", loosened" : ""),
            entry.solves()                          ? Ink::Green
            : is_listed(entry.verdict, "AC UNSURE") ? Ink::Yellow
                                                    : Ink::Red};
}

std::string when_text(const Submission& entry) {
    return entry.time ? local_time_text(*entry.time) : "-";
}

/// The input by its names, and its picture. If the signature has changed since, only its values.
std::string stored_input_text(const Json& values, const Signature& signature) {
    std::string lines;
    for (const Json& value : values) lines += value.dump() + "\n";
    try {
        const std::vector<Case> cases = parse_cases(lines, signature, "");
        if (cases.size() != 1) fail("it is not one input");
        return input_glimpse(signature, cases[0].input, widest_stored_value) + "\n" +
               draw_input(signature, cases[0].input);
    } catch (const Error&) {
        return abridge(values.dump(), widest_stored_value);
    }
}

std::string stored_failure_text(const Json& failure, const Problem& problem, const Pen& pen) {
    if (failure.is_null()) return "";
    const Json absent;
    const auto at = [&](const char* key) -> const Json& {
        return failure.contains(key) ? failure[key] : absent;
    };
    Table table("ll");
    const auto add = [&](std::string label, const std::string& text, Ink ink = Ink::Plain) {
        for (const std::string& line : split_words(text, '\n'))
            table.add({{std::exchange(label, ""), Ink::Dim}, {line, ink}});
    };
    const auto text_at = [&](const char* key) {
        return at(key).is_string() ? abridge(at(key).get<std::string>(), 2000) : "";
    };
    add("cause", text_at("message"));
    if (!at("line").is_null()) add("at", "line " + at("line").dump());
    for (size_t i = 0; at("after").is_array() && i < std::min<size_t>(at("after").size(), 10); ++i)
        add("after", stored_input_text(at("after")[i], problem.signature));
    if (at("stdin").is_string())
        add("input", text_at("stdin"));
    else if (!at("input").is_null())
        add("input", stored_input_text(at("input"), problem.signature));
    if (at("has_expected") == true)
        add("expected", abridge(at("expected").dump(), widest_stored_value), Ink::Green);
    if (at("has_actual") == true)
        add("actual", abridge(at("actual").dump(), widest_stored_value), Ink::Red);
    add("printed", text_at("stdout"));
    return table.text(pen);
}

}  // namespace

std::string history_text(const Problem& problem, const std::deque<Submission>& entries,
                         const Strings& flags, const Pen& pen) {
    if (entries.empty()) return title_text(problem, pen) + "You have not submitted to it yet.\n";
    Table table("rlllrl");
    table.add_heading({"id", "submitted", "verdict", "solution", "time", ""});
    std::string last_kept;
    for (const Submission& entry : entries) {
        Strings remarks;
        if (const Strings help = help_phrases(entry.help); !help.empty())
            remarks.push_back("after " + join(help, " and "));
        if (entry.record.empty()) remarks.emplace_back("no code was kept");
        if (!entry.record.empty()) last_kept = std::to_string(entry.id);
        table.add({{std::to_string(entry.id), Ink::Bold},
                   {when_text(entry)},
                   stored_verdict(entry),
                   {entry.solution},
                   {entry.cpu_ms ? fmt::format("{:.2f} ms", *entry.cpu_ms) : ""},
                   {join(remarks, "; "), Ink::Dim}});
    }
    std::string text = title_text(problem, pen) + table.text(pen);
    if (entries[0].id > 1) {
        text += fmt::format("These are the last {} of {}; --last N shows more.\n",
                            with_commas(entries.size()), with_commas(entries.back().id));
    }
    if (last_kept.empty()) return text;
    const auto command = [&](const std::string& flag) {
        return command_text(Strings{"history", problem.slug, flag, last_kept} + flags);
    };
    return text + section("Open one, compare it with the present code, or restore it",
                          {command("--show"), command("--diff"), command("--restore")}, pen);
}

std::string submission_text(const Problem& problem, const Submission& entry, const Record& record,
                            const Pen& pen) {
    const auto [verdict, ink] = stored_verdict(entry);
    return title_text(problem, pen) +
           fmt::format("Submission {} of {}, {}: {}\n", entry.id, pen(entry.solution, Ink::Bold),
                       when_text(entry), pen(verdict, ink)) +
           stored_failure_text(record.failure, problem, pen) + "\n" + pen(record.source) +
           (record.source.ends_with('\n') ? "" : "\n");
}

std::string difference_text(const Submission& entry, const fs::path& file, const std::string& hunks,
                            const Pen& pen) {
    const std::string shown = pen(display_path(file));
    if (hunks.empty()) return fmt::format("Submission {} is the same as {}.\n", entry.id, shown);
    std::string text = fmt::format("--- submission {}\n+++ {}\n", entry.id, shown);
    for (const std::string& line : split_words(hunks, '\n')) {
        text += pen(line, line[0] == '-'   ? Ink::Red
                          : line[0] == '+' ? Ink::Green
                          : line[0] == '@' ? Ink::Cyan
                                           : Ink::Plain) +
                "\n";
    }
    return text;
}

std::string difference_json(const Submission& entry, const fs::path& file,
                            const std::string& hunks) {
    return json_document({{"problem", entry.problem},
                          {"id", entry.id},
                          {"file", display_path(file)},
                          {"diff", hunks}});
}

HistoryJson::HistoryJson(const Problem& problem, bool is_brief, Terminal& terminal)
    : is_brief_(is_brief),
      terminal_(terminal),
      unprinted_(json_document({{"problem", problem.slug}, {"submissions", Json::array()}})) {
    unprinted_.erase(unprinted_.rfind(']'));
}

void HistoryJson::add(const Submission& entry, std::optional<Record> record) {
    Json item = Json::object();
    item["id"] = entry.id;
    item["time"] = entry.time ? Json(moment_text(*entry.time)) : Json();
    item["verdict"] = entry.verdict;
    item["language"] = or_null(entry.language);
    item["solution"] = or_null(entry.solution);
    item["file"] = or_null(entry.file);
    item["loosened"] = entry.is_loosened;
    item["cpu_ms"] = or_null(entry.cpu_ms);
    item["hints"] = entry.help.hints;
    item["walkthrough"] = entry.help.walkthrough;
    item["has_source"] = is_brief_ ? !entry.record.empty() : record.has_value();
    if (!is_brief_) {
        item["source"] = record ? Json(std::move(record->source)) : Json();
        item["failure"] = record ? std::move(record->failure) : Json();
    }
    if (!std::exchange(is_first_, false)) unprinted_ += ",";
    unprinted_ += item.dump(-1, ' ', false, Json::error_handler_t::replace);
    if (unprinted_.size() > (1 << 16)) terminal_.print(std::exchange(unprinted_, ""));
}

void HistoryJson::finish() {
    terminal_.print(unprinted_ + "]}\n");
}

}  // namespace judge
