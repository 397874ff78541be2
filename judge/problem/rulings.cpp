#include "problem/rulings.hpp"

#include <algorithm>

#include "problem/cases/labels.hpp"
#include "support/error.hpp"

namespace judge {
namespace {

constexpr const char* valid_name = "settled.txt";
constexpr const char* invalid_name = "invalid.inputs";

/// A case file of the workspace, in which cases can be turned into comments.
class CaseFile {
public:
    CaseFile(const Catalogue& catalogue, const Problem& problem, const char* name)
        : path_(catalogue.require_workspace() / "cases" / problem.slug / name),
          signature_(problem.signature),
          text_(fs::exists(path_) ? read_case_file(path_) : ""),
          cases_(parse_cases(text_, signature_, display_path(path_))) {}

    const fs::path& path() const { return path_; }
    const std::vector<Case>& cases() const { return cases_; }

    /// Comments out the cases that are `chosen`: whole, or only their answers. Returns their
    /// number.
    size_t set_aside(const std::function<bool(const Case&)>& chosen, bool is_whole) {
        const std::vector<std::string_view> lines = split(text_, '\n');
        const auto label_at = [&](size_t line) {
            Cursor cursor(lines[line]);
            return labels::take_label(cursor);
        };
        Strings changed(lines.begin(), lines.end());
        size_t count = 0;
        size_t start = 0;  // Of the case, with its earlier calls.
        for (size_t i = 0; i < cases_.size(); ++i) {
            const auto input = static_cast<size_t>(cases_[i].line - 1);
            const size_t next = i + 1 < cases_.size() ? cases_[i + 1].line - 1 : lines.size();
            size_t end = input + 1;
            while (end < next && label_at(end) != labels::Label::After) ++end;
            size_t first = is_whole ? start : input;
            while (!is_whole && first < end && label_at(first) != labels::Label::Output) ++first;
            start = end;
            if (!chosen(cases_[i]) || first == end) continue;
            ++count;
            for (std::string& line : std::span(changed).subspan(first, end - first)) {
                // A program's text may start with that mark too.
                const bool is_comment = line.starts_with(signature_.layout ? "# " : "#");
                if (!trim(line).empty() && !is_comment) line.insert(0, "# Set aside: ");
            }
        }
        if (count > 0) take(join(changed, "\n"), cases_.size() - (is_whole ? count : 0));
        return count;
    }

    void add(const Case& test, std::string_view heading) {
        std::string text = text_.empty() ? fmt::format("# format = 1\n# {}\n", heading) : text_;
        text += text.ends_with('\n') ? "\n" : "\n\n";
        take(text + case_text(test, signature_), cases_.size() + 1);
    }

    void save() const {
        if (!has_changed_) return;
        make_folders(path_.parent_path());
        replace_file(path_, text_);
    }

private:
    void take(std::string text, size_t count) {
        cases_ = parse_cases(text, signature_, display_path(path_));
        if (cases_.size() != count)
            fail("cannot change {}: write its cases with 'Input:' lines", display_path(path_));
        text_ = std::move(text);
        has_changed_ = true;
    }

    fs::path path_;
    const Signature& signature_;
    std::string text_;
    std::vector<Case> cases_;
    bool has_changed_ = false;
};

}  // namespace

bool is_settled(const Case& test) {
    return fs::path(test.file).filename() == valid_name;
}

std::vector<Input> ruled_out_inputs(const Catalogue& catalogue, const Problem& problem) {
    if (!catalogue.workspace()) return {};
    return inputs_of(CaseFile(catalogue, problem, invalid_name).cases());
}

fs::path store_ruling(const Catalogue& catalogue, const Problem& problem, const Case& test,
                      bool is_valid, bool adds_answer) {
    CaseFile own(catalogue, problem, is_valid ? valid_name : invalid_name);
    CaseFile other(catalogue, problem, is_valid ? invalid_name : valid_name);
    const auto is_same = [&](const Case& earlier) { return earlier.input == test.input; };
    // That an input is valid does not take back its answer.
    const auto says_as_much = [&](const Case& earlier) {
        return is_same(earlier) && earlier.after == test.after &&
               (!test.expected || earlier.expected == test.expected);
    };
    if (std::ranges::none_of(own.cases(), says_as_much)) {
        if (!adds_answer && test.expected) own.set_aside(is_same, true);
        own.add(test, is_valid ? "Inputs that were settled as valid, some with their answers."
                               : "Inputs that were settled as not valid. They blame nobody.");
    }
    other.set_aside(is_same, true);
    own.save();
    other.save();
    return own.path();
}

size_t set_aside_found_answers(const Catalogue& catalogue, const Problem& problem) {
    try {
        CaseFile found(catalogue, problem, "found.txt");
        const size_t count =
            found.set_aside([](const Case& test) { return test.expected.has_value(); }, false);
        found.save();
        return count;
    } catch (const Error&) {
        return 0;  // They count only where today's references give them too.
    }
}

size_t set_aside_found_inputs(const Catalogue& catalogue, const Problem& problem,
                              const std::vector<Input>& inputs) {
    CaseFile found(catalogue, problem, "found.txt");
    const size_t count =
        found.set_aside([&](const Case& test) { return contains(inputs, test.input); }, true);
    found.save();
    return count;
}

Descriptor lock_cases(const fs::path& workspace) {
    return lock_folder(workspace / "cases");
}

}  // namespace judge
