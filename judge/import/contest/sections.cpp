#include "import/contest/sections.hpp"

#include <cmath>

#include "import/contest/markup.hpp"
#include "import/contest/patterns.hpp"
#include "import/statement/words.hpp"

namespace judge::contest {
namespace {

enum class Heading {
    Task,
    Constraints,
    Input,
    Output,
    SampleInput,
    SampleOutput,
    Examples,
    Notes,
    Interaction
};

std::optional<Heading> heading_of(std::string_view line) {
    constexpr std::pair<const char*, Heading> headings[] = {
        {"problem|problem statement|statement|task", Heading::Task},
        {"constraint?s?|limits", Heading::Constraints},
        {"(sample|example) input.{0,5}", Heading::SampleInput},
        {"(sample|example) output.{0,5}", Heading::SampleOutput},
        {"inputs?( format)?", Heading::Input},
        {"outputs?( format)?", Heading::Output},
        {"(examples?|samples?|sample tests?)( \\d+)?", Heading::Examples},
        {"notes?|notice|explanation|hints?|partial scores?|scoring", Heading::Notes},
        {"input (and|/) output|interaction( protocol)?", Heading::Interaction}};
    if (line.size() > 40) return std::nullopt;
    const std::string bare = rewritten(lower(line), R"(^[#*\s]*(.*?)[*:\s]*(copy)?[*:\s]*$)", "$1");
    for (const auto& [pattern, heading] : headings) {
        if (match(bare, pattern)) return heading;
    }
    return std::nullopt;
}

/// A format has single letters, and a few words such as `query`.
bool is_sentence(const std::string& line) {
    return search_all(line, R"((^| )[A-Za-z][a-z]+[.,:]?(?= |$))").size() > 1;
}

/// In a copy, nothing but its looks tells an explanation from the output above it.
bool starts_explanation(const std::string& line) {
    return search_all(line, R"((^| )[A-Za-z]+[.,:]?(?= |$))").size() > 2 &&
           search(line, R"(\b(the|is|are|of|to|in|we|can|and|be|for|has|that|so)\b)");
}

/// A copy from Codeforces has each limit on the line below its name.
std::string with_joined_limits(std::string_view copy) {
    return replace_all(copy, "limit per test\n", "limit per test ");
}

class SectionReader {
public:
    Sections read(std::string markdown) {
        sections_.markdown = std::move(markdown);
        for (const std::string_view line : split(sections_.markdown, '\n'))
            read_line(std::string(line));
        for (Sample& sample : sections_.samples) {
            if (sample.output) sample.output = std::string(trim(*sample.output));
        }
        std::erase_if(sections_.samples, [](const Sample& one) { return trim(one.input).empty(); });
        return std::move(sections_);
    }

private:
    bool is_in_sample() const {
        return part_ == Heading::SampleInput || part_ == Heading::SampleOutput;
    }

    void open(Heading heading) {
        // Codeforces and CSES head their samples as they head the formats.
        const bool is_repeated = heading == Heading::Input
                                     ? has_seen_examples_ || !sections_.output.empty()
                                     : part_ == Heading::SampleInput || awaits_output();
        if (heading == Heading::Input && is_repeated) heading = Heading::SampleInput;
        if (heading == Heading::Output && is_repeated) heading = Heading::SampleOutput;
        has_seen_examples_ = has_seen_examples_ || heading == Heading::Examples;
        sections_.is_interactive = sections_.is_interactive || heading == Heading::Interaction;
        if (heading == Heading::SampleInput) sections_.samples.emplace_back();
        if (heading == Heading::SampleOutput && !awaits_output()) heading = Heading::Notes;
        if (heading == Heading::SampleOutput) sections_.samples.back().output.emplace();
        part_ = heading;
    }

    bool awaits_output() const {
        return !sections_.samples.empty() && !sections_.samples.back().output;
    }

    void read_fence(const std::string& line) {
        is_fenced_ = !is_fenced_;
        starts_piece_ = true;
        if (is_fenced_ && search(line, "^```input")) open(Heading::SampleInput);
        if (is_fenced_ && search(line, "^```output")) open(Heading::SampleOutput);
        if (!is_fenced_ && is_in_sample() && (is_sample_fenced_ || !sample_text().empty()))
            part_ = Heading::Notes;
        is_sample_fenced_ = is_fenced_ && is_in_sample();
    }

    std::string& sample_text() {
        Sample& sample = sections_.samples.back();
        return part_ == Heading::SampleInput ? sample.input : sample.output.value();
    }

    void read_line(const std::string& line) {
        if (trim(line).starts_with("```")) return read_fence(std::string(trim(line)));
        if (const auto heading = is_sample_fenced_ ? std::nullopt : heading_of(trim(line)))
            return open(*heading);
        if (is_in_sample()) {
            std::string& text = sample_text();
            if (text.empty() && (trim(line).empty() || (!is_fenced_ && trim(line) == "Copy")))
                return;
            const bool has_ended = !is_sample_fenced_ && part_ == Heading::SampleOutput &&
                                   !text.empty() && starts_explanation(line);
            if (!has_ended) return void(text += line + "\n");
            part_ = Heading::Notes;
        }
        if (part_ == Heading::Input) return read_input_line(line);
        const std::string plain = without_tex(importing::without_bullet(trim(line)));
        if (plain.empty() || (part_ == Heading::Task && read_limits(plain))) return;
        if (part_ == Heading::Constraints) {
            if (!read_limits(plain)) sections_.constraints.push_back(plain);
        } else {
            append(part_ == Heading::Task     ? sections_.task
                   : part_ == Heading::Output ? sections_.output
                                              : sections_.explanations,
                   importing::sentences_in(plain));
        }
    }

    void read_input_line(const std::string& line) {
        const bool is_quoted = line.starts_with('>');
        const std::string plain = without_tex(std::string_view(line).substr(is_quoted ? 1 : 0));
        if (plain.empty()) {
            starts_piece_ = starts_piece_ || (!is_quoted && !is_fenced_);
            return;
        }
        const bool is_block = is_quoted || is_fenced_ || !is_sentence(plain);
        std::vector<InputPiece>& pieces = sections_.input;
        if (std::exchange(starts_piece_, false) || pieces.empty() ||
            pieces.back().is_block != is_block)
            pieces.push_back({is_block});
        pieces.back().lines.push_back(plain);
    }

    /// Takes the title and the limits from the lines above the task.
    bool read_limits(const std::string& line) {
        const auto time = search(line, R"((?i)time limit\D{0,12}(\d{1,3}(\.\d+)?) *s)");
        const auto memory = search(line, R"((?i)memory limit\D{0,12}(\d{1,4}) *m)");
        if (time)
            sections_.time_limit_ms =
                std::max(1, static_cast<int>(std::lround(1000 * std::stod(time->at(1)))));
        if (memory) sections_.memory_limit_mb = std::max(1, std::stoi(memory->at(1)));
        const auto title = match(
            line, R"((?:#+ *)?(?:(?:[A-Z]\d?|Ex) ?[-.] +)?(\w[^.:]{0,70}?)[ /]*(Editorial)?)");
        const bool is_lettered = search(line, R"(^(#+ *)?([A-Z]\d?|Ex) ?[-.] )").has_value();
        const bool is_first = sections_.task.empty() && sections_.title.empty();
        const bool is_title = title && !time && !memory && part_ == Heading::Task &&
                              (is_lettered ? !sections_.time_limit_ms : is_first);
        if (is_title) sections_.title = title->at(1);
        // What a page shows above these is its menus.
        if (time) sections_.task.clear();
        return time || memory || is_title;
    }

    Sections sections_;
    Heading part_ = Heading::Task;
    bool has_seen_examples_ = false;
    bool is_fenced_ = false;
    bool is_sample_fenced_ = false;
    bool starts_piece_ = true;
};

}  // namespace

Sections read_contest_sections(std::string_view pasted) {
    const bool is_html =
        contains_any(pasted, {"</p>", "</div>", "</pre>"}) && !contains(pasted, "```");
    const bool is_marked = contains_any(pasted, {"\n#", "```"}) && contains(pasted, "$");
    Sections sections =
        SectionReader().read(is_html     ? markdown_of_html(pasted)
                             : is_marked ? std::string(pasted)
                                         : markdown_of_copy(with_joined_limits(pasted)));
    const auto says_so = [](const std::string& sentence) {
        return search(sentence, "(?i)is an? \\W*interactive\\W* (problem|task)").has_value();
    };
    sections.is_interactive =
        sections.is_interactive || std::ranges::any_of(sections.task, says_so);
    return sections;
}

}  // namespace judge::contest
