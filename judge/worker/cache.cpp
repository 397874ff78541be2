#include "worker/cache.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <optional>

#include "support/error.hpp"
#include "support/hash.hpp"

// Layout: entries/KEY/ holds the files and .manifest, which lists their hashes. A user of an
// entry holds a shared lock on its .manifest, and a builder an exclusive one on locks/KEY.

namespace judge {
namespace {

constexpr std::string_view manifest_name = ".manifest";
constexpr off_t largest_hashed = off_t{1} << 20;

Descriptor lock_path(const fs::path& path, int open_flags, int lock_kind) {
    Descriptor file(open(path.c_str(), open_flags | O_CLOEXEC, 0600));
    while (file && flock(file.get(), lock_kind) != 0) {
        if (errno != EINTR) return {};
    }
    return file;
}

/// Whether the locked file is still the one at `path`, and was not removed during the wait.
bool still_at(const Descriptor& file, const fs::path& path) {
    struct stat held{};
    struct stat named{};
    return fstat(file.get(), &held) == 0 && stat(path.c_str(), &named) == 0 &&
           held.st_ino == named.st_ino;
}

struct FolderContents {
    std::string manifest;
    size_t bytes = 4096;
};

FolderContents contents_of(const fs::path& folder, bool with_hashes) {
    FolderContents contents;
    Strings lines{"judge cache entry"};
    std::error_code gone;
    for (fs::recursive_directory_iterator file(folder, gone), end; file != end;
         file.increment(gone)) {
        struct stat status{};
        if (lstat(file->path().c_str(), &status) != 0 || !S_ISREG(status.st_mode)) continue;
        contents.bytes += std::max<size_t>(status.st_size, 4096);
        if (!with_hashes || file->path().filename() == manifest_name) continue;
        // Reading a precompiled header would take longer than using it, so its time is used
        // instead.
        const std::string fingerprint =
            status.st_size > largest_hashed
                ? fmt::format("{} {}.{}", status.st_size, status.st_mtim.tv_sec,
                              status.st_mtim.tv_nsec)
                : hash_hex(read_file(file->path()));
        lines.push_back(fmt::format("{} {:o} {}", fingerprint, status.st_mode & 0700,
                                    file->path().native().substr(folder.native().size())));
    }
    std::ranges::sort(lines);
    contents.manifest = join(lines, "\n");
    return contents;
}

std::optional<CacheEntry> open_entry(const fs::path& folder) {
    Descriptor lock = lock_path(folder / manifest_name, O_RDONLY, LOCK_SH);
    try {
        if (!lock || read_file(folder / manifest_name) != contents_of(folder, true).manifest) {
            return std::nullopt;
        }
    } catch (const Error&) {
        return std::nullopt;
    }
    utimensat(AT_FDCWD, folder.c_str(), nullptr, 0);  // The time of last use, for eviction.
    return CacheEntry{folder, hold_open(std::move(lock))};
}

/// Renames an entry before deleting it, so that no other judge sees a part of it.
void discard_entry(const fs::path& folder) {
    const TempDir removed = scratch_folder();
    std::error_code gone;
    fs::rename(folder, removed.path() / "entry", gone);
}

size_t cache_cap() {
    const char* setting = std::getenv("JUDGE_CACHE_MB");
    if (setting == nullptr || *setting == '\0') return size_t{2048} << 20;
    const std::string_view text = setting;
    uint32_t megabytes = 0;
    const auto [end, error] = std::from_chars(text.begin(), text.end(), megabytes);
    if (error != std::errc() || end != text.end()) {
        fail("JUDGE_CACHE_MB must be a whole number of megabytes, not '{}'", text);
    }
    return size_t{megabytes} << 20;
}

/// Removes the entries that were used longest ago, and returns the size that remains.
size_t evict_down_to(size_t target) {
    std::vector<std::tuple<fs::file_time_type, fs::path, size_t>> entries;
    size_t total = 0;
    for (const fs::path& folder : list_folder(cache_folder() / "entries")) {
        std::error_code gone;
        const size_t bytes = contents_of(folder, false).bytes;
        entries.emplace_back(fs::last_write_time(folder, gone), folder, bytes);
        total += bytes;
    }
    std::ranges::sort(entries);
    for (const auto& [used, folder, bytes] : entries) {
        if (total <= target) break;
        const Descriptor unused = lock_path(folder / manifest_name, O_RDWR, LOCK_EX | LOCK_NB);
        if (unused || !fs::is_regular_file(folder / manifest_name)) {
            discard_entry(folder);
            total -= bytes;
        }
    }
    return total;
}

/// Keeps a running total, so that the entries are measured only when it passes the cap.
void account_for(size_t bytes) {
    const Descriptor size_file = lock_path(cache_folder() / "size", O_RDWR | O_CREAT, LOCK_EX);
    size_t total = 0;
    const bool known = pread(size_file.get(), &total, sizeof total, 0) == sizeof total;
    total += bytes;
    if (!known || total > cache_cap()) total = evict_down_to(cache_cap() / 5 * 4);
    if (pwrite(size_file.get(), &total, sizeof total, 0) < 0) {
        fail_errno("cannot write in " + cache_folder().string());
    }
}

/// The exclusive lock for building one key. Its file is removed afterwards, so that none pile up.
class BuildLock {
public:
    explicit BuildLock(const std::string& key) : path_(cache_folder() / "locks" / key) {
        make_folders(path_.parent_path());
        do {
            file_ = lock_path(path_, O_RDWR | O_CREAT, LOCK_EX);
            if (!file_) fail_errno("cannot write in " + cache_folder().string());
        } while (!still_at(file_, path_));
    }
    BuildLock(const BuildLock&) = delete;
    BuildLock& operator=(const BuildLock&) = delete;
    ~BuildLock() { unlink(path_.c_str()); }

private:
    fs::path path_;
    Descriptor file_;
};

/// This judge's folder in tmp/. It stays locked while the judge lives, so one that can be locked
/// was left by a judge that was killed.
class ScratchRoot {
public:
    ScratchRoot() {
        const fs::path parent = cache_folder() / "tmp";
        make_folders(parent);
        const Descriptor exclusive = lock_path(parent, O_RDONLY, LOCK_EX);
        for (const fs::path& folder : list_folder(parent)) {
            std::error_code ignored;
            if (lock_path(folder, O_RDONLY, LOCK_EX | LOCK_NB)) fs::remove_all(folder, ignored);
        }
        folder_.emplace(parent, "");
        lock_ = lock_path(folder_->path(), O_RDONLY, LOCK_SH);
    }

    const fs::path& path() const { return folder_->path(); }

private:
    Descriptor lock_;
    std::optional<TempDir> folder_;
};

}  // namespace

std::string cache_key(const Strings& ingredients) {
    return hash_hex(join(mapped(ingredients, hash_hex), ""));
}

std::string file_stamp(const fs::path& path) {
    struct stat status{};
    std::error_code missing;
    stat(path.c_str(), &status);
    return fmt::format("{} {} {}.{}", fs::canonical(path, missing).string(), status.st_size,
                       status.st_mtim.tv_sec, status.st_mtim.tv_nsec);
}

TempDir scratch_folder() {
    static const ScratchRoot root;
    return TempDir(root.path(), "");
}

CacheEntry cached(const std::string& key, const std::function<void(const fs::path&)>& build) {
    const fs::path folder = cache_folder() / "entries" / key;
    if (auto entry = open_entry(folder)) return *entry;
    const BuildLock exclusive(key);
    if (auto entry = open_entry(folder)) return *entry;

    const TempDir staging = scratch_folder();
    const fs::path unfinished = staging.path() / "entry";
    make_folders(unfinished);
    build(unfinished);
    const FolderContents contents = contents_of(unfinished, true);
    write_file(unfinished / manifest_name, contents.manifest);
    CacheEntry entry{folder, hold_open(lock_path(unfinished / manifest_name, O_RDONLY, LOCK_SH))};
    make_folders(folder.parent_path());
    if (fs::exists(folder)) discard_entry(folder);
    if (rename(unfinished.c_str(), folder.c_str()) != 0)
        fail_errno("cannot write " + folder.string());
    account_for(contents.bytes);
    return entry;
}

CacheUsage cache_usage() {
    CacheUsage usage{.cap_bytes = cache_cap()};
    for (const fs::path& folder : list_folder(cache_folder() / "entries")) {
        ++usage.entries;
        usage.bytes += contents_of(folder, false).bytes;
    }
    return usage;
}

}  // namespace judge
