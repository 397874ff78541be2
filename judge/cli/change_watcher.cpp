#include "cli/change_watcher.hpp"

#include <algorithm>
#include <thread>

#include "support/encoding.hpp"
#include "targets/source_tree.hpp"

namespace judge {
namespace {

constexpr Duration poll_interval = 700ms;
constexpr Duration quiet_interval = 25ms;
/// How long a file may be missing or empty in the middle of a save.
constexpr Duration longest_gap = 300ms;

/// Not an editor's backup or swap file.
bool can_change_verdict(const fs::path& file) {
    const std::string extension = lower(file.extension().native());
    return language_of(file) || extension == ".txt" || extension == ".toml";
}

bool has_content(const fs::path& file) {
    std::error_code missing;
    return fs::file_size(file, missing) > 0 && !missing;
}

}  // namespace

ChangeWatcher::ChangeWatcher(const Catalogue& catalogue, Targets targets,
                             const std::optional<fs::path>& extra)
    : catalogue_(catalogue), targets_(std::move(targets)), extra_(extra) {}

Selection ChangeWatcher::select() {
    // A file must be stamped before it is read, but only reading tells which files matter.
    while (true) {
        const WatchedPaths stamped = watched_;
        stamps_ = look();
        try {
            Selection selection = select_targets(catalogue_, targets_, 1, watched_);
            for (const Job& job : selection.jobs) follow(job);
            if (watched_ == stamped) return selection;
        } catch (const std::runtime_error&) {
            if (watched_ == stamped) throw;
        }
        has_targets_ = true;
    }
}

void ChangeWatcher::follow(const Job& job) {
    std::set<fs::path> followed;
    for (const Solution& solution : job.solutions) follow_includes(solution.source.path, followed);
    for (const fs::path& reference : reference_files(catalogue_, job.problem)) {
        watched_.files.insert(reference);
    }
}

void ChangeWatcher::follow_includes(const fs::path& file, std::set<fs::path>& followed) {
    std::error_code missing;
    if (!fs::is_regular_file(file, missing) || !followed.insert(fs::canonical(file)).second) return;
    const std::string text = read_text(file);
    for (const std::string_view line : split(text, '\n')) {
        const auto pieces = split(trim(line), '"');
        if (pieces.size() < 3 || !pieces[0].starts_with('#') || !contains(pieces[0], "include")) {
            continue;
        }
        const fs::path header = (file.parent_path() / pieces[1]).lexically_normal();
        watched_.files.insert(header);
        follow_includes(header, followed);
    }
}

ChangeWatcher::Stamps ChangeWatcher::look() {
    std::set<fs::path> files = watched_.files;
    if (extra_) files.insert(*extra_);
    std::set<fs::path> folders = watched_.trees;
    for (const fs::path& tree : watched_.trees) {
        for (const TreeEntry& entry : sources_below(tree, targets_.are_handed_in))
            files.insert(entry.path);
    }
    std::error_code missing;
    for (const fs::path& folder : watched_.folders) {
        folders.insert({folder, folder.parent_path()});
        for (fs::directory_iterator entry(folder, missing), end; entry != end;
             entry.increment(missing)) {
            const fs::path& file = entry->path();
            const bool is_hidden = file.filename().native().starts_with('.');
            if (!is_hidden && can_change_verdict(file)) files.insert(file);
        }
    }
    for (const fs::path& file : files) {
        folders.insert(
            {fs::absolute(file).parent_path(), fs::canonical(file, missing).parent_path()});
    }
    for (const fs::path& folder : folders) notifier_.listen_to(folder);

    Stamps stamps;
    for (const fs::path& file : files) {
        if (fs::exists(file, missing)) stamps[fs::absolute(file)] = file_stamp(file);
    }
    return stamps;
}

std::vector<fs::path> ChangeWatcher::changes(int descriptor) {
    Stamps now = look();
    std::vector<fs::path> changed;
    for (const auto& [file, stamp] : stamps_) {
        const auto same = now.extract(file);
        if (!same || same.mapped() != stamp) changed.push_back(file);
    }
    for (const auto& [file, stamp] : now) changed.push_back(file);
    if (changed.empty()) notifier_.wait(descriptor, poll_interval);
    return changed;
}

void ChangeWatcher::settle() {
    const auto patience = Clock::now() + longest_gap;
    for (Stamps before = look();;) {
        std::this_thread::sleep_for(quiet_interval);
        Stamps now = look();
        const bool has_gap = std::ranges::any_of(stamps_, [&](const auto& known) {
            const auto current = now.find(known.first);
            return current == now.end() ||
                   (current->second != known.second && !has_content(known.first));
        });
        if (now == before && (!has_gap || Clock::now() > patience)) return;
        before = std::move(now);
    }
}

}  // namespace judge
