#include "report/results.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "report/failure_text.hpp"

namespace judge {
namespace {

constexpr size_t most_examples = 3;
constexpr size_t most_groups = 12;
constexpr size_t widest_reason = 70;

/// Remarks about files or problems, each remark once, in the order of their first mention.
class Remarks {
public:
    /// Those with the same key count as one.
    void add(const std::string& subject, const std::string& key, const std::string& remark,
             Ink ink = Ink::Plain) {
        const auto [place, is_new] = places_.emplace(key, groups_.size());
        if (is_new) groups_.push_back({ink});
        groups_[place->second].mentions.emplace_back(subject, remark);
    }

    std::string text(std::string_view title, const Pen& pen) const {
        if (groups_.empty()) return "";
        std::string text = pen(title, Ink::Bold) + "\n";
        size_t unlisted = 0;
        for (size_t index = 0; index < groups_.size(); ++index) {
            const Group& group = groups_[index];
            if (index < most_groups) {
                text += group_text(group, pen);
            } else {
                unlisted += group.mentions.size();
            }
        }
        if (unlisted > 0) text += fmt::format("  and {} more; --json has them all\n", unlisted);
        return text + "\n";
    }

private:
    struct Group {
        Ink ink;
        std::vector<std::pair<std::string, std::string>> mentions;
    };

    static std::string group_text(const Group& group, const Pen& pen) {
        const auto line = [&](const std::string& subject, const std::string& remark) {
            return fmt::format("  {}: {}\n", pen(subject, group.ink),
                               replace_all(pen(remark), "\n", "\n    "));
        };
        const auto& mentions = group.mentions;
        const bool is_alike = std::ranges::all_of(
            mentions, [&](const auto& mention) { return mention.second == mentions[0].second; });
        if (!is_alike && mentions.size() <= most_examples) {
            std::string lines;
            for (const auto& [subject, remark] : mentions) lines += line(subject, remark);
            return lines;
        }
        Strings examples;
        for (size_t i = 0; i < std::min(mentions.size(), most_examples); ++i) {
            examples.push_back(mentions[i].first);
        }
        const size_t others = mentions.size() - examples.size();
        return line(join(examples, ", ") + (others > 0 ? fmt::format(" and {} more", others) : ""),
                    (is_alike ? "" : "such as: ") + mentions[0].second);
    }

    std::vector<Group> groups_;
    std::map<std::string, size_t> places_;
};

std::string notes_text(const std::vector<Judgement>& judgements, const Pen& pen) {
    // These differ from one solution to the next in little but their figures.
    static const std::set<std::string_view> alike_codes{
        "slow",           "unanswered",   "dropped-case",     "dropped-inputs",  "majority-decided",
        "not-exhaustive", "whole-domain", "partly-sanitized", "unreached-lines", "few-answers"};
    Remarks notes;
    const auto add = [&](const std::string& subject, const std::vector<Remark>& remarks) {
        for (const auto& [code, text] : remarks)
            notes.add(subject, alike_codes.contains(code) ? std::string(code) : text, text);
    };
    for (const Judgement& judgement : judgements) {
        add(judgement.problem.slug, remarks_of(judgement.notes, judgement.problem));
        for (const Result& result : judgement.results) {
            // A failure is shown with its notes.
            if (result.failures.empty())
                add(shown_name(result.solution), notes_of(result, judgement.problem));
        }
    }
    return notes.text("Notes", pen);
}

std::string unplaced_text(const std::vector<Unplaced>& unplaced, const Pen& pen) {
    Remarks reasons;
    for (const Unplaced& one : unplaced) {
        reasons.add(display_path(one.file), one.reason, one.reason,
                    one.is_error ? Ink::Red : Ink::Yellow);
    }
    return reasons.text(fmt::format("Not judged: {}", counted(unplaced.size(), "file")), pen);
}

/// A row for each author, and a column for each problem.
class Grid {
public:
    /// Several verdicts share a cell.
    void add(const std::string& author, const std::string& slug, const Table::Cell& verdict) {
        if (author.empty()) return;
        add_once(slugs_, slug);
        Table::Cell& cell = rows_[author].cells.try_emplace(slug, verdict).first->second;
        if (contains(split(cell.text, '/'), verdict.text)) return;
        const bool has_failed = cell.ink == Ink::Red || verdict.ink == Ink::Red;
        cell = {cell.text + "/" + verdict.text, has_failed ? Ink::Red : Ink::Yellow};
    }

    /// A file that was not judged shows only where it leaves a gap, so results are added first.
    void add(const Unplaced& one) {
        if (one.author.empty()) return;
        Row& row = rows_[one.author];
        if (one.problem.empty() ? !row.cells.empty() : row.cells.contains(one.problem)) return;
        if (!one.problem.empty()) add(one.author, one.problem, {"not judged", Ink::Yellow});
        if (row.reason.empty()) row.reason = abridge(split(one.reason, '\n')[0], widest_reason);
    }

    std::string text(const Pen& pen) const {
        if (rows_.empty()) return "";
        Table table(std::string(slugs_.size() + 2, 'l'));
        table.add_heading(Strings{"author"} + slugs_);
        for (const auto& [author, row] : rows_) {
            std::vector<Table::Cell> cells{{author}};
            for (const std::string& slug : slugs_)
                cells.push_back(row.cells.contains(slug) ? row.cells.at(slug) : Table::Cell{"-"});
            cells.push_back({row.reason, Ink::Dim});
            table.add(std::move(cells));
        }
        return table.text(pen) +
               pen("  Handed-in work is not saved to your progress or cases. If it is your own, "
                   "add --mine.",
                   Ink::Dim) +
               "\n\n";
    }

private:
    struct Row {
        std::map<std::string, Table::Cell> cells;
        std::string reason;
    };

    Strings slugs_;
    std::map<std::string, Row> rows_;
};

std::string grid_text(const std::vector<Judgement>& judgements,
                      const std::vector<Unplaced>& unplaced, const Pen& pen) {
    Grid grid;
    for (const Judgement& judgement : judgements) {
        for (const Result& result : judgement.results)
            grid.add(result.solution.author, judgement.problem.slug, verdict_cell(result));
    }
    for (const Unplaced& one : unplaced) grid.add(one);
    return grid.text(pen);
}

}  // namespace

std::string folder_text(const std::vector<Judgement>& judgements,
                        const std::vector<Unplaced>& unplaced, const Pen& pen) {
    return notes_text(judgements, pen) + unplaced_text(unplaced, pen) +
           grid_text(judgements, unplaced, pen);
}

}  // namespace judge
