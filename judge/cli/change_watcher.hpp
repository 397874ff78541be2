#pragma once

#include <map>

#include "sandbox/directory_notifier.hpp"
#include "targets/targets.hpp"

namespace judge {

/// Notices when the files behind a run are saved. It compares what is at each path with what was
/// there, so it does not matter how an editor saves. It starts no thread.
class ChangeWatcher {
public:
    /// `extra` is a file to watch besides those of the targets, such as that of --cases.
    ChangeWatcher(const Catalogue& catalogue, Targets targets,
                  const std::optional<fs::path>& extra);

    /// Reads the targets. Whatever is saved from now on is a change, even if this throws.
    Selection select();
    /// Whether `select` has ever got as far as a file or folder of the targets.
    bool has_targets() const { return has_targets_; }

    /// Returns the files that have changed, if any have. Otherwise it waits until one may have,
    /// or until `descriptor` (or -1) can be read.
    std::vector<fs::path> changes(int descriptor);
    /// Waits until a save that takes several steps is over.
    void settle();

private:
    using Stamps = std::map<fs::path, std::string>;

    Stamps look();
    void follow(const Job& job);
    void follow_includes(const fs::path& file, std::set<fs::path>& followed);

    const Catalogue& catalogue_;
    Targets targets_;
    std::optional<fs::path> extra_;
    bool has_targets_ = false;
    WatchedPaths watched_;
    Stamps stamps_;
    DirectoryNotifier notifier_;
};

}  // namespace judge
