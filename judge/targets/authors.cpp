#include "targets/authors.hpp"

#include <algorithm>
#include <cctype>
#include <map>
#include <set>

#include "calling/language.hpp"
#include "targets/file_names.hpp"
#include "targets/name_label.hpp"

namespace judge {
namespace {

/// A folder on the way to a work, or the work itself.
struct PathStep {
    fs::path path;
    bool is_file = false;
    NameLabel label;

    Author author() const {
        // A student may be called May or Ruby.
        const bool is_proper = !is_file && std::isupper(static_cast<unsigned char>(label.name[0]));
        return {label.name, path,
                label.kind < (is_file ? NameLabel::Possible : NameLabel::Short) && !is_proper};
    }
};

std::string own_name(const fs::path& folder) {
    return (fs::current_path() / folder / "").lexically_normal().parent_path().filename();
}

std::vector<PathStep> steps_to(const Work& work, bool with_target) {
    std::vector<PathStep> steps;
    fs::path path = work.target;
    if (with_target) steps.push_back({path, false, folder_label(own_name(path), work.problem)});
    const fs::path below = work.path.lexically_relative(work.target);
    for (auto part = below.begin(); part != below.end() && *part != "."; ++part) {
        path /= *part;
        const bool is_file = !work.is_folder && std::next(part) == below.end();
        steps.push_back(
            {path, is_file,
             is_file ? file_label(path, work.problem) : folder_label(*part, work.problem)});
        // A folder called JS that holds Python is not named for its language.
        const Language* named = function_language_of("file." + part->string());
        if (named && function_language_of(work.path) && named != function_language_of(work.path) &&
            steps.back().label.kind == NameLabel::Short)
            steps.back().label.kind = NameLabel::Name;
    }
    return steps;
}

/// Goes down a tree, a level at a time, to the level whose names are mostly people's.
class AuthorSearch {
public:
    using Group = std::vector<size_t>;

    AuthorSearch(std::span<const Work> works, bool has_many_targets, Ownership ownership)
        : works_(works), is_class_(ownership == Ownership::Class), authors_(works.size()) {
        for (const Work& work : works) steps_.push_back(steps_to(work, has_many_targets));
    }

    std::vector<std::optional<Author>> find() {
        search(take_exports(), 0);
        return std::move(authors_);
    }

private:
    /// One file or folder of a level, with the works in it.
    struct Branch {
        const PathStep* step = nullptr;
        Group works;
        std::set<std::string> problems;  ///< Those of its solutions.
    };

    /// Gives authors to what an export has named, and returns the rest.
    Group take_exports() {
        Group rest;
        std::map<size_t, const PathStep*> exported;
        std::map<std::pair<fs::path, std::string>, std::set<std::string>> namesakes;
        for (size_t index = 0; index < works_.size(); ++index) {
            const auto step = std::ranges::find(steps_[index], NameLabel::Exported,
                                                [](const PathStep& one) { return one.label.kind; });
            if (step == steps_[index].end()) {
                rest.push_back(index);
                continue;
            }
            exported[index] = &*step;
            namesakes[{step->path.parent_path(), step->label.name}].insert(step->label.id);
        }
        for (const auto& [index, step] : exported) {
            Author& author = authors_[index].emplace(step->author());
            if (namesakes[{step->path.parent_path(), author.name}].size() > 1)
                author.name += " " + step->label.id;
        }
        return rest;
    }

    std::vector<Branch> branches_of(const Group& group, size_t depth) const {
        std::map<fs::path, Branch> by_path;
        for (const size_t index : group) {
            if (depth >= steps_[index].size()) continue;
            const PathStep& step = steps_[index][depth];
            const Work& work = works_[index];
            Branch& branch = by_path[step.path];
            branch.works.push_back(index);
            // A name is read best with the problem of a solution below it.
            if (!branch.step || (work.is_solution && branch.problems.empty())) branch.step = &step;
            if (work.is_solution) branch.problems.insert(work.problem ? work.problem->slug : "");
        }
        return mapped(by_path, [](const auto& entry) { return entry.second; });
    }

    /// How many people a level names, or 0 if its names are not people's.
    size_t count_people(const std::vector<Branch>& branches) const {
        std::map<std::string, std::set<std::string>> solvers;
        for (const Branch& branch : branches) {
            if (branch.step->label.kind < NameLabel::Short) continue;
            for (const std::string& slug : branch.problems)
                solvers[slug].insert(branch.step->label.name);
        }
        const auto is_shared = [&](const std::string& slug) { return solvers[slug].size() > 1; };
        std::set<std::string> people;
        bool has_identifier = false;
        int votes = 0;
        bool wins_tie = false;
        for (const Branch& branch : branches) {
            const NameLabel& label = branch.step->label;
            if (branch.problems.empty()) continue;
            if (label.kind < NameLabel::Possible) {
                const bool is_weak =
                    label.kind == (branch.step->is_file ? NameLabel::None : NameLabel::Short);
                votes -= is_weak ? 1 : 2;
            } else if (label.kind > NameLabel::Possible || is_class_ ||
                       std::ranges::any_of(branch.problems, is_shared)) {
                people.insert(label.name);
                has_identifier = has_identifier || label.kind == NameLabel::Identifier;
                votes += label.kind == NameLabel::Identifier ? 4 : 2;
                wins_tie = wins_tie || !branch.step->is_file;
            } else if (!branch.step->is_file) {
                --votes;
            }
        }
        const bool has_majority = votes > 0 || (votes == 0 && wins_tie);
        const bool is_class =
            is_class_ ||
            (has_majority && (has_identifier || !is_spread_thin(solvers, people.size())));
        return is_class ? people.size() : 0;
    }

    /// Students solve the same few problems. One person's topics share out many problems, and
    /// their names for approaches seldom come twice.
    static bool is_spread_thin(const std::map<std::string, std::set<std::string>>& solvers,
                               size_t people) {
        size_t pairs = 0;
        for (const auto& [slug, names] : solvers) pairs += names.size();
        const size_t problems = solvers.size();
        return (problems >= (people == 1 ? 13 : 4) && 4 * pairs < 5 * problems) ||
               (problems >= 8 && 2 * pairs < 3 * people);
    }

    size_t count_authors(const Group& group) const {
        std::set<std::string> names;
        for (const size_t index : group) {
            if (works_[index].is_solution && authors_[index]) names.insert(authors_[index]->name);
        }
        names.erase("");
        return names.size();
    }

    void search(const Group& group, size_t depth) {
        if (group.empty()) return;
        const std::vector<Branch> branches = branches_of(group, depth);
        if (const size_t people = count_people(branches)) {
            for (const Branch& branch : branches) name_branch(branch, depth, people == 1);
            return;
        }
        // The folders below vote together, so that a few odd names make no class.
        Group rest;
        for (const Branch& branch : branches) {
            if (may_hold_class(own_name(branch.step->path))) {
                search(branch.works, depth + 1);
            } else {
                append(rest, branch.works);
            }
        }
        search(rest, depth + 1);
        for (const Branch& branch : count_authors(group) == 0 ? branches : std::vector<Branch>()) {
            if (is_named_as_class(own_name(branch.step->path.parent_path()))) assign(branch);
        }
    }

    /// Gives an author to the works of one branch of the authors' level.
    void name_branch(const Branch& branch, size_t depth, bool is_alone) {
        const PathStep& step = *branch.step;
        // A folder such as "late" may hold students, and a lone one may hold the whole class.
        if (step.label.kind <= NameLabel::Ordinary || is_alone) {
            search(branch.works, depth + 1);
            if (count_authors(branch.works) >= (step.label.kind <= NameLabel::Ordinary ? 1 : 2))
                return;
        }
        assign(branch);
    }

    void assign(const Branch& branch) {
        const PathStep& step = *branch.step;
        for (const size_t index : branch.works) {
            authors_[index] = step.author();
            if (step.label.name.empty()) authors_[index]->home = works_[index].path;
        }
    }

    std::span<const Work> works_;
    bool is_class_;
    std::vector<std::vector<PathStep>> steps_;
    std::vector<std::optional<Author>> authors_;
};

/// Whether a classmate's work lies beside this step of the way to `file`, under a name of the same
/// form.
bool has_classmate(const PathStep& step, const fs::path& file, const Problem* problem) {
    const auto is_alike = [&](const fs::path& other) {
        if (other.filename() == step.path.filename()) return false;
        const NameLabel label =
            step.is_file ? file_label(other, problem) : folder_label(other.filename(), problem);
        if (label.kind < NameLabel::Name || label.name == step.label.name) return false;
        std::error_code unknown;
        if (!step.is_file) return fs::exists(other / file.lexically_relative(step.path), unknown);
        const std::string rest = replace_all(file.stem().native(), step.label.name, "");
        return !rest.empty() && rest == replace_all(other.stem().native(), label.name, "");
    };
    std::error_code unreadable;
    return std::ranges::any_of(fs::directory_iterator(step.path.parent_path(), unreadable),
                               is_alike);
}

}  // namespace

std::vector<std::optional<Author>> authors_of(std::span<const Work> works, bool has_many_targets,
                                              Ownership ownership) {
    std::vector<std::optional<Author>> authors(works.size());
    if (ownership == Ownership::Mine) return authors;
    authors = AuthorSearch(works, has_many_targets, ownership).find();
    std::map<fs::path, std::set<std::string>> names;
    std::map<fs::path, const Work*> first_solutions;
    for (size_t index = 0; index < works.size(); ++index) {
        if (authors[index]) names[works[index].target].insert(authors[index]->name);
        if (works[index].is_solution) first_solutions.emplace(works[index].target, &works[index]);
    }
    // A target with no class in it may itself be one student's.
    for (const auto& [target, work] : first_solutions) {
        if (names[target].size() > 1 || (has_many_targets && !names[target].empty())) continue;
        const std::optional<Author> author = author_on_path(work->path, work->problem, ownership);
        if (!author || !lies_in(target, author->home)) continue;
        for (size_t index = 0; index < works.size(); ++index) {
            if (works[index].target == target) authors[index] = author;
        }
    }
    for (size_t index = 0; index < works.size() && ownership == Ownership::Class; ++index) {
        if (!authors[index]) authors[index] = Author{"", works[index].path};
    }
    return authors;
}

std::optional<Author> author_on_path(const fs::path& file, const Problem* problem,
                                     Ownership ownership) {
    if (ownership == Ownership::Mine) return std::nullopt;
    // The folders above the current one, such as a home folder, are the user's own.
    const fs::path whole = fs::absolute(file).lexically_normal();
    fs::path top = fs::current_path();
    const bool is_below = lies_in(whole, top);
    while (!lies_in(whole, top)) top = top.parent_path();

    bool is_in_class = ownership == Ownership::Class;
    for (const PathStep& step : steps_to({whole, top, false, problem}, false)) {
        const NameLabel::Kind kind = step.label.kind;
        const bool may_look_around = is_below && step.path.parent_path() != top;
        const bool is_directly_in_class = may_hold_class(step.path.parent_path().filename());
        if (!step.is_file && kind != NameLabel::Exported && may_hold_class(step.path.filename())) {
            is_in_class = true;
            continue;
        }
        // The more the path says for a class, the less a name needs to.
        const NameLabel::Kind least = is_in_class && is_directly_in_class && !step.is_file
                                          ? NameLabel::Short
                                      : is_in_class          ? NameLabel::Possible
                                      : is_directly_in_class ? NameLabel::Name
                                      : step.is_file         ? NameLabel::Identifier
                                                             : NameLabel::Exported;
        if (kind >= least ||
            (kind >= NameLabel::Name && may_look_around && has_classmate(step, whole, problem))) {
            return step.author();
        }
    }
    return ownership == Ownership::Class ? std::optional(Author{"", whole}) : std::nullopt;
}

}  // namespace judge
