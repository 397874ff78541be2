// From a file as it was saved to its attempts: the steps that no language differs in.

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "source/parsed_source.hpp"
#include "source/pasted/blocks.hpp"
#include "source/pasted/pasted.hpp"
#include "support/encoding.hpp"
#include "support/error.hpp"

namespace judge {
namespace {

/// The line of the indented code that goes on with the marked part after its last mark, or 0.
int line_cut_off(const MarkedCode& marked, parsing::Tokens tokens, std::string_view text) {
    const auto first =
        std::ranges::upper_bound(tokens, marked.first_mark, {}, &parsing::Token::line);
    const auto next = std::ranges::lower_bound(tokens, marked.last_mark, {}, &parsing::Token::line);
    if (first >= next || next == tokens.end()) return 0;
    return indent_of(*next, text).size() > indent_of(*first, text).size() ? next->line : 0;
}

/// What an editor's plug-in sends of `source`. No plug-in sends a post or a page of notes, which
/// may quote several files with their marks.
std::string sent_code(const Source& source, const parsing::Syntax& syntax, Strings& notes,
                      Strings& omissions) {
    const bool is_prose = source.path.has_extension() && source_language_of(source.path) == nullptr;
    std::optional<MarkedCode> marked = is_prose ? std::nullopt : marked_code(source.text);
    if (!marked) return source.text;
    if (marked->unsent_part > 0) {
        note_at(notes, marked->unsent_part,
                "this marked part was not judged, since the plug-in sends only the one at line {}",
                marked->first_mark);
    }
    const std::vector<parsing::Token> tokens = tokenize(source.text, syntax);
    const int cut = syntax.has_indented_blocks ? line_cut_off(*marked, tokens, source.text) : 0;
    if (cut > 0) {
        advise(notes, cut,
               "the marked part does not work alone, since the plug-in does not send this code; "
               "move the end mark below it");
        omissions.push_back(notes.back());
    } else if (tokenize(marked->text, syntax).size() != tokens.size()) {
        omissions.push_back(
            fmt::format("only the marked part, between lines {} and {}, was judged; it must work "
                        "alone, since the plug-in sends nothing else",
                        marked->first_mark, marked->last_mark));
    }
    return std::move(marked->text);
}

/// As first_undecoded_line, but a comment may be in any encoding.
int first_undecoded_code_line(std::string_view code, const parsing::Syntax& syntax) {
    const int first = first_undecoded_line(code);
    if (first == 0 || code.find('\0') != code.npos) return first;
    for (const parsing::Token& token : parsing::tokenize(code, syntax)) {
        if (first_undecoded_line(token.text) != 0) return token.line;
    }
    return 0;
}

/// The limit on a file's declarations that `all` break, if any.
std::optional<ParsedSource::Excess> find_excess(const std::vector<parsing::Declaration>& all) {
    const std::string most = with_commas(parsing::max_definitions);
    if (all.size() >= parsing::max_definitions) {
        return {{0, fmt::format("a file must have fewer than {} declarations", most)}};
    }
    std::map<std::string_view, size_t> counts;
    for (const parsing::Declaration& each : all) {
        if (each.members.size() >= parsing::max_definitions) {
            return {{each.line, fmt::format("a class must have fewer than {} members", most)}};
        }
        if (each.kind == parsing::Declaration::Import) continue;
        for (const std::string& name : each.names) {
            if (++counts[name] <= parsing::max_namesakes) continue;
            return {{each.line, fmt::format("'{}' is declared more than {} times",
                                            abridge(name, 60), parsing::max_namesakes)}};
        }
    }
    return std::nullopt;
}

/// Numbers the labels that repeat, and notes that there are several. A lone attempt loses its
/// label.
void finish_labels(std::vector<Attempt>& attempts) {
    if (attempts.size() == 1) return attempts[0].label.clear();
    std::map<std::string, int> repeats;
    for (Attempt& attempt : attempts) {
        if (const int repeat = ++repeats[attempt.label]; repeat > 1) {
            attempt.label += fmt::format("#{}", repeat);
        }
        attempt.notes.push_back(
            fmt::format("the file holds {} attempts; submit only one", attempts.size()));
    }
}

}  // namespace

const SourceLanguage* source_language_of(const fs::path& path) {
    const std::string extension = lower(path.extension().native());
    for (const SourceLanguage* language : source_languages()) {
        if (contains(language->extensions, extension)) return language;
    }
    return nullptr;
}

const SourceLanguage& likeliest_language(std::string_view code) {
    return *std::ranges::max(source_languages(), {}, [&](const SourceLanguage* each) {
        return parsing::score_signs(code, each->syntax);
    });
}

std::string wanted_class(const Signature& signature) {
    if (signature.round_trip) return signature.round_trip->class_name;
    return signature.declared().is_design() ? signature.entry.name : "Solution";
}

std::unique_ptr<ParsedSource> SourceLanguage::parse(const Source& source) const {
    Strings notes;
    Strings omissions;
    std::string code = strip_prose(sent_code(source, syntax, notes, omissions), *this, notes);
    if (const int line = parsing::make_spaces_plain(code, syntax)) {
        advise(notes, line, "replace the non-breaking or other unusual spaces with plain ones");
    }
    if (const int line = parsing::join_wrapped_lines(code, syntax)) {
        advise(notes, line, "join the long lines that an editor's margin broke in two");
    }
    const int undecoded_line = first_undecoded_code_line(code, syntax);
    if (undecoded_line > 0) note_at(notes, undecoded_line, "{}", not_utf8);
    std::unique_ptr<ParsedSource> parsed = parse_code({source.path, std::move(code), source.reach});
    parsed->notes = notes + parsed->notes;
    parsed->omissions = omissions + parsed->omissions;
    parsed->undecoded_line = undecoded_line;
    parsed->excess = find_excess(parsed->declarations);
    return parsed;
}

std::vector<Attempt> SourceLanguage::attempts(const Source& source,
                                              const Signature& signature) const {
    return parse(source)->attempts(signature);
}

std::vector<Attempt> ParsedSource::attempts(const Signature& signature) const {
    if (excess) {
        // Matching asks each file about every problem, and most have nothing to do with it.
        if (!contains(fold_name(source.text), fold_name(signature.declared().entry.name)))
            return {};
        fail_at(display_path(source.path), excess->line, excess->limit);
    }
    std::vector<Attempt> found = find_attempts(signature.declared());
    finish_labels(found);
    for (Attempt& each : found) {
        each.notes = notes + each.notes;
        each.omissions = omissions;
    }
    return found;
}

}  // namespace judge
