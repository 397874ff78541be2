#include <algorithm>
#include <optional>

#include "source/cpp/parser.hpp"

namespace judge::cpp {
namespace {

/// Whether `name` is `wanted` with at most a tag after it: Solution2, Solution_dp, SolutionV2.
bool is_numbered(const std::string& name, const std::string& wanted) {
    if (!lower(name).starts_with(lower(wanted))) return false;
    const std::string tag = name.substr(wanted.size());
    return tag.size() <= 1 || tag[0] == '_' || tag.find_first_of("0123456789") <= 1;
}

class CandidateFinder {
public:
    CandidateFinder(const CppSource& file, const Signature& signature)
        : file_(file),
          all_(file.declarations),
          signature_(signature),
          wanted_(wanted_class(signature)) {}

    std::vector<Candidate> find() const {
        std::vector<Candidate> found = collect(Declaration::Class);
        for (Candidate& function : collect(Declaration::Function)) {
            found.push_back(std::move(function));
        }
        if (found.empty()) found = collect(Declaration::Alias);
        check_attempt_count(file_, found);
        prefer(found, [&](const Candidate& each) { return is_own(file_, each); });
        drop_helpers(found, file_, signature_,
                     {.names_attempt = is_numbered, .defines_before_use = true});
        // If a free function has the exact name, those that differ in case style are helpers.
        prefer(found, [&](const Candidate& each) {
            return all_[each.index].kind == Declaration::Function &&
                   all_[each.index].name() == signature_.entry.name;
        });
        return found;
    }

private:
    std::vector<Candidate> collect(Declaration::Kind kind) const {
        std::vector<Candidate> found;
        for (size_t index = 0; index < all_.size(); ++index) {
            const Declaration& each = all_[index];
            if (each.kind != kind || !each.owners.empty()) continue;
            if (kind == Declaration::Function) {
                Candidate function = find_methods(file_, index, signature_, false);
                if (function.lacking() == 0 &&
                    (found.empty() || !is_overload(each, found.back()))) {
                    found.push_back(std::move(function));
                }
            } else if (kind == Declaration::Class || each.name() == wanted_) {
                if (auto candidate = as_class(index)) found.push_back(std::move(*candidate));
            }
        }
        return found;
    }

    bool is_overload(const Declaration& function, const Candidate& earlier) const {
        const Declaration& other = all_[earlier.index];
        return other.scope == function.scope && other.name() == function.name() &&
               !other.parameters.have_types_of(function.parameters);
    }

    std::optional<Candidate> as_class(size_t index) const {
        const Declaration& type = all_[index];
        const std::string folded = fold_name(type.name());
        const bool is_namesake = contains(folded, fold_name(wanted_));
        if (type.is_template && type.name() != wanted_) return std::nullopt;
        if (signature_.is_design() && !is_namesake) return std::nullopt;
        const bool may_inherit = is_namesake && !contains(folded, "test");

        Candidate candidate = find_methods(file_, index, signature_, may_inherit);
        // An unfinished design class is still a candidate, so that the compiler names what it
        // lacks.
        const size_t lacking = candidate.lacking();
        const bool is_begun = lacking < candidate.methods.size() || !type.bases.empty();
        if (lacking > 0 && !(signature_.is_design() && type.name() == wanted_ && is_begun)) {
            return std::nullopt;
        }
        if (has_only_closed_constructors(type) &&
            std::ranges::count(candidate.closed_classes, &type) == 0) {
            candidate.closed_classes.push_back(&type);
        }
        return candidate;
    }

    static bool has_only_closed_constructors(const Declaration& type) {
        bool has_any = false;
        for (const Declaration& member : type.members) {
            if (member.name() != type.name()) continue;
            if (member.is_public) return false;
            has_any = true;
        }
        return has_any;
    }

    const CppSource& file_;
    const std::vector<Declaration>& all_;
    const Signature& signature_;
    std::string wanted_;
};

}  // namespace

bool is_own(const CppSource& file, const Candidate& candidate) {
    return !file.declarations[candidate.index].in_header ||
           std::ranges::any_of(candidate.methods, [](const Declaration* method) {
               return method != nullptr && !method->in_header;
           });
}

std::vector<Candidate> find_candidates(const CppSource& file, const Signature& signature) {
    return CandidateFinder(file, signature).find();
}

}  // namespace judge::cpp
