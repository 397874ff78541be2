#include "targets/problem_match.hpp"

#include <algorithm>
#include <regex>
#include <set>

#include "calling/calling.hpp"
#include "source/parsed_source.hpp"
#include "support/error.hpp"
#include "targets/file_names.hpp"

namespace judge {
namespace {

using Candidates = std::vector<const Problem*>;

/// The candidates that `name` spells best, so that "stone-game-ii" is not "stone-game".
Candidates named_in(const std::string& name, const Candidates& candidates) {
    Candidates best;
    size_t longest = 1;
    for (const Problem* problem : candidates) {
        const size_t length = match_name(name, *problem).length;
        if (length > longest) best.clear();
        if (length >= longest) best.push_back(problem);
        longest = std::max(longest, length);
    }
    return best;
}

/// The problem that `name` spells best, if the match `suffices`.
const Problem* named_by(const std::string& name, const std::vector<Problem>& problems,
                        bool (*suffices)(const NameMatch&)) {
    const Candidates all = mapped(problems, [](const Problem& problem) { return &problem; });
    const Candidates named = named_in(name, all);
    return !named.empty() && suffices(match_name(name, *named[0])) ? named[0] : nullptr;
}

/// A problem of a practice list gives way to one of the workspace, and to one that is named after
/// the method, as two-sum is. So a file keeps its problem when such a list is built in.
Candidates likeliest(const Catalogue& catalogue, Candidates candidates) {
    const auto gives_way_to = [&](const auto& comes_first) {
        if (std::ranges::none_of(candidates, comes_first)) return;
        std::erase_if(candidates, [&](const Problem* problem) {
            return !problem->sets.empty() && !comes_first(problem);
        });
    };
    gives_way_to([&](const Problem* problem) {
        return problem->sets.empty() && !catalogue.is_built_in(problem->slug);
    });
    gives_way_to([](const Problem* problem) {
        return fold_name(problem->slug) == fold_name(problem->signature.entry.name);
    });
    return candidates;
}

/// The number in "@lc app=leetcode id=464 lang=cpp".
std::optional<std::string> marked_number(const std::string& text) {
    for (const std::string& word : split_words(text_between(text, "@lc app=", "\n").value_or(""))) {
        if (word.starts_with("id=")) return std::string(trim(word.substr(3)));
    }
    return std::nullopt;
}

/// The slug in a comment near the top that holds only a problem's address.
std::optional<std::string> linked_slug(std::string_view text) {
    static const std::regex link(
        R"([/#*\-\s]+https?://(?:www\.)?leetcode(?:\.com|\.cn|-cn\.com)/problems/([\w-]+)\S*[\s*/]*)");
    constexpr size_t most_lines = 3;
    constexpr size_t longest_line = 300;
    text = trim(text).substr(0, most_lines * longest_line);
    for (size_t number = 0; number < most_lines; ++number) {
        const std::string line(take_field(text, '\n'));
        if (std::smatch parts; std::regex_match(line, parts, link)) return lower(parts.str(1));
    }
    return std::nullopt;
}

bool is_saved_as(const std::string& name, const Problem& problem) {
    const std::string letters = join(words_of(name), "");
    return letters == join(words_of(problem.slug), "") ||
           letters == join(words_of(problem.title), "");
}

/// The words of a name, without what changes when LeetCode rewords a title.
std::set<std::string> word_stems(const std::string& name) {
    std::set<std::string> stems;
    for (std::string word : words_of(name)) {
        if (word.ends_with('s')) word.pop_back();
        if (word != "a" && word != "the") stems.insert(word == "2" ? "ii" : word);
    }
    return stems;
}

/// Whether a file that was saved under a name that no problem has may solve this one, whose method
/// it has. Problems that share a method nearly always share some words of their names too. An
/// imported problem that shares none has rather been renamed, by LeetCode or by the user.
bool may_be_renamed(const Catalogue& catalogue, const std::string& name, const Problem& problem) {
    const std::set<std::string> old = word_stems(name);
    const std::set<std::string> own = word_stems(problem.slug);
    return old == own || (!catalogue.is_built_in(problem.slug) &&
                          std::ranges::find_first_of(old, own) == old.end());
}

/// A file, read once, with what it says of its problem.
struct Clues {
    Clues(const Catalogue& catalogue, fs::path path)
        : file(std::move(path)), codes(read_code(file)), owner(catalogue.owner_of(file)) {}

    fs::path file;
    std::vector<Code> codes;
    std::optional<std::string> owner;
    std::optional<std::string> number = marked_number(codes[0].source.text);
    std::optional<std::string> linked = linked_slug(codes[0].source.text);
    /// The slug or title that an exporter has given it.
    std::optional<std::string> saved = linked ? linked : exported_name(file);
};

/// The slugs of all problems that the functions below could choose or mention for a file.
Strings possible_problems(const std::vector<IndexEntry>& index, const Clues& clues) {
    std::string text;
    for (const Code& code : clues.codes) text += fold_name(code.source.text);
    std::erase_if(text, [](char byte) { return (byte & 0x80) != 0; });  // Invisible ones too.
    Strings names = naming_folders(clues.file) + Strings{clues.file.stem()};
    if (clues.linked) names.push_back(*clues.linked);

    const auto is_named = [&](const std::string& known) {
        const auto may_hold_it = [&](const std::string& name) {
            return may_match_name(name, known);
        };
        return known == clues.owner || known == clues.number ||
               std::ranges::any_of(names, may_hold_it);
    };
    const auto is_spelled = [&](const std::string& method) { return contains(text, method); };
    Strings slugs;
    for (const IndexEntry& entry : index) {
        if (is_named(entry.slug) || std::ranges::any_of(entry.aliases, is_named) ||
            std::ranges::any_of(entry.methods, is_spelled)) {
            slugs.push_back(entry.slug);
        }
    }
    return slugs;
}

const Problem& place_file(const Catalogue& catalogue, const std::vector<Problem>& problems,
                          const Clues& clues) {
    const fs::path& file = clues.file;
    const std::optional<std::string>& number = clues.number;
    Candidates marked;
    for (const Problem& problem : problems) {
        if (clues.owner ? problem.slug == *clues.owner : number && problem.has_alias(*number))
            marked.push_back(&problem);
    }
    if (!marked.empty()) return *likeliest(catalogue, marked)[0];

    const auto parsed =
        mapped(clues.codes, [](const Code& code) { return code.language->parse(code.source); });
    Candidates candidates;
    for (const Problem& problem : problems) {
        // Many problems share a method, so a marker rules out every problem of another number.
        if (number && is_numeral(*number) && std::ranges::any_of(problem.aliases, is_numeral))
            continue;
        const auto solves = [&](const auto& code) {
            return !problem.signature.layout && !code->attempts(problem.signature).empty();
        };
        if (std::ranges::any_of(parsed, solves)) candidates.push_back(&problem);
    }
    const std::string shown = display_path(file);
    if (const auto& saved = clues.saved; saved && !number) {
        const auto is_it = [&](const Problem& problem) { return is_saved_as(*saved, problem); };
        const auto is_another = [&](const Problem* problem) {
            return !may_be_renamed(catalogue, *saved, *problem);
        };
        const auto named = std::ranges::find_if(problems, is_it);
        // A link may be left over from a copied file, so another problem's method overrules it.
        if (named != problems.end() && (candidates.empty() || contains(candidates, &*named)))
            return *named;
        if (named == problems.end()) std::erase_if(candidates, is_another);
        if (candidates.empty()) {
            fail_at(shown, 0,
                    fmt::format("it was saved for '{}', which is not known here; add it with "
                                "'judge import', or name the problem with -p",
                                *saved));
        }
    }
    const Strings folders = naming_folders(file);
    for (const std::string& name : Strings{file.stem()} + folders) {
        Candidates named = named_in(name, candidates);
        // Further up, a number is more often a week's or a course's.
        const bool is_near = name == file.stem() || name == folders[0];
        if (!named.empty() && (is_near || !match_name(name, *named[0]).is_number))
            candidates = named;
    }
    candidates = likeliest(catalogue, candidates);
    if (candidates.size() == 1) return *candidates[0];

    if (candidates.empty() && number) {
        fail_at(shown, 0,
                fmt::format("it is marked as problem {}, which is not known here; add it with "
                            "'judge import', or name the problem with -p",
                            *number));
    }
    if (candidates.empty()) {
        // Nothing in a program tells its problem, so its name or its folder's must.
        const auto is_whole = [](const NameMatch& match) { return match.is_whole; };
        for (const std::string& name : Strings{file.stem()} + folders) {
            const Problem* named = named_by(name, problems, is_whole);
            if (named && named->signature.layout) return *named;
        }
        const auto any_match = [](const NameMatch&) { return true; };
        if (const Problem* named = named_by(file.stem(), problems, any_match)) {
            fail_at(shown, 0,
                    fmt::format("its name suggests {}, but it does not define {}; correct that, or "
                                "name the problem with -p",
                                named->slug,
                                calling_for(*named)->declaration(*clues.codes[0].language)));
        }
        fail_at(shown, 0,
                "it has the method of no known problem; name the problem with -p (see 'judge "
                "list'), or add it with 'judge import'");
    }
    const Strings slugs = mapped(candidates, &Problem::slug);
    fail_at(shown, 0, "it could solve " + join(slugs, " or ") + "; choose one with -p");
}

const Problem& place_handed_in(const Catalogue& catalogue, const std::vector<Problem>& problems,
                               const Clues& clues) {
    const fs::path& file = clues.file;
    if (is_prose_file(file) && is_named_as_companion(file) && clues.saved)
        fail("it is an exporter's note");
    if (clues.owner || clues.number || clues.saved) return place_file(catalogue, problems, clues);
    const fs::path place = fs::absolute(file).lexically_normal();
    const auto is_whole = [](const NameMatch& match) { return match.is_whole; };
    const auto is_slug = [](const NameMatch& match) {
        return match.length > 0 && !match.is_number;
    };
    const Problem* named = named_by(place.stem(), problems, is_whole);
    const bool is_header = contains(lower(file.extension().native()), ".h");
    // A number may be that of an exercise, so the method is asked first.
    if (named && !is_header && is_slug(match_name(place.stem().native(), *named))) return *named;
    if (is_named_as_companion(file)) return place_file(catalogue, problems, clues);
    try {
        return place_file(catalogue, problems, clues);
    } catch (const Error&) {
        if (!named) named = named_by(place.parent_path().filename(), problems, is_whole);
        // With a class, "two-sum-less-than-k" may well be right for a problem that is not known.
        if (!named && !contains(clues.codes[0].source.text, "class"))
            named = named_by(place.stem(), problems, is_slug);
        if (!named) throw;
        return *named;
    }
}

}  // namespace

const std::vector<IndexEntry>& KnownProblems::index() const {
    const std::lock_guard lock(mutex_);
    if (!index_) index_ = catalogue_.index();
    return *index_;
}

const Problem& KnownProblems::names_of(const IndexEntry& entry) const {
    const std::lock_guard lock(mutex_);
    return names_.try_emplace(entry.slug, Problem{.slug = entry.slug, .aliases = entry.aliases})
        .first->second;
}

const Problem& KnownProblems::problem_of(const fs::path& file, bool is_handed_in) const {
    const std::vector<IndexEntry>& entries = index();
    try {
        const Clues clues(catalogue_, file);
        const std::vector<Problem> problems =
            catalogue_.load_each(possible_problems(entries, clues), nullptr, Reading::Summary);
        const Problem& problem =
            (is_handed_in ? place_handed_in : place_file)(catalogue_, problems, clues);
        return names_of({.slug = problem.slug, .aliases = problem.aliases});
    } catch (const FileError& error) {
        Strings unopened;
        const IndexEntry* broken = find_by(entries, false, &IndexEntry::opens);
        if (broken) catalogue_.load_each({broken->slug}, &unopened);
        if (unopened.empty()) throw;
        fail_at(error.file, error.line,
                fmt::format("{} (one problem does not open: {})", error.cause, unopened[0]));
    }
}

const Problem* KnownProblems::named_by_path(const fs::path& file) const {
    for (const std::string& name : Strings{file.stem()} + naming_folders(file)) {
        const Problem* best = nullptr;
        size_t longest = 0;
        for (const IndexEntry& entry : index()) {
            if (!may_match_name(name, entry.slug)) continue;
            const NameMatch match = match_name(name, names_of(entry));
            if (match.is_number || match.length <= longest) continue;
            best = &names_of(entry);
            longest = match.length;
        }
        if (best) return is_named_as_sequel(file, *best) ? nullptr : best;
    }
    return nullptr;
}

bool KnownProblems::rules_out(const fs::path& file, const Problem& problem) const {
    try {
        // Samples are often numbered, so a number alone does not name another problem.
        return problem_of(file, !is_numeral(file.stem().native())).slug != problem.slug;
    } catch (const Error&) {
        return is_named_as_companion(file) || is_named_as_sequel(file, problem);
    }
}

bool has_problem_mark(const fs::path& file) {
    const std::string text = read_code(file)[0].source.text;
    return marked_number(text) || linked_slug(text);
}

}  // namespace judge
