#include "problem/refusals.hpp"

#include <fmt/format.h>
#include <toml++/toml.h>

#include <map>

#include "problem/editing.hpp"
#include "problem/rulings.hpp"
#include "support/encoding.hpp"

namespace judge {
namespace {

fs::path refusals_file(const fs::path& workspace) {
    return workspace / "cases" / ".refused.toml";
}

std::map<std::string, RefusedProblem> read_refusals(const fs::path& workspace) {
    if (!fs::exists(refusals_file(workspace))) return {};
    std::map<std::string, RefusedProblem> known;
    try {
        const toml::table table = toml::parse(read_file(refusals_file(workspace)));
        for (const auto& [key, value] : table) {
            const toml::node_view<const toml::node> entry(value);
            const std::string slug(key.str());
            if (value.is_table())
                known[slug] = {slug, entry["number"].value_or(""), entry["reason"].value_or("")};
        }
    } catch (const toml::parse_error&) {
        return {};  // It only explains, and the next import writes it anew.
    }
    return known;
}

}  // namespace

void record_refusals(const fs::path& workspace, const std::vector<RefusedProblem>& refused) {
    if (refused.empty()) return;
    const Descriptor lock = lock_cases(workspace);
    std::map<std::string, RefusedProblem> known = read_refusals(workspace);
    for (const RefusedProblem& each : refused) known[to_valid_utf8(each.slug)] = each;
    std::string text = "# The problems that 'judge import --all' refused.\nformat = 1\n";
    for (const auto& [slug, each] : known) {
        if (slug == "format" || fs::exists(workspace / "cases" / slug / "problem.toml")) continue;
        text += fmt::format("{} = {{ number = {}, reason = {} }}\n", toml_text(slug),
                            toml_text(each.number), toml_text(to_valid_utf8(each.reason)));
    }
    replace_file(refusals_file(workspace), text);
}

std::optional<RefusedProblem> find_refusal(const fs::path& workspace, const std::string& name) {
    for (const auto& [slug, each] : read_refusals(workspace)) {
        if (slug == name || (!name.empty() && each.number == name)) return each;
    }
    return std::nullopt;
}

}  // namespace judge
