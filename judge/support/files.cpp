#include "support/files.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <cstdlib>

#include "support/audience.hpp"
#include "support/error.hpp"
#include "support/interrupt.hpp"

namespace judge {
namespace {

void write_bytes(const fs::path& path, std::string_view bytes, const fs::path& shown, bool sync) {
    const Descriptor file(open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, 0666));
    if (!file) fail_errno("cannot write " + display_path(shown));
    while (!bytes.empty()) {
        const ssize_t count = write(file.get(), bytes.data(), bytes.size());
        if (count < 0 && errno != EINTR) fail_errno("cannot write " + display_path(shown));
        if (count > 0) bytes.remove_prefix(count);
    }
    if (sync && fdatasync(file.get()) != 0) fail_errno("cannot write " + display_path(shown));
}

void write_then_rename(const fs::path& path, std::string_view bytes, unsigned rename_flags) {
    const InterruptDelay delay;
    const TempDir staging(fs::absolute(path).parent_path(), ".judge-");
    const fs::path staged = staging.path() / "staged";
    write_bytes(staged, bytes, path, true);
    if (struct stat old{}; stat(path.c_str(), &old) == 0) chmod(staged.c_str(), old.st_mode);
    if (renameat2(AT_FDCWD, staged.c_str(), AT_FDCWD, path.c_str(), rename_flags) == 0) return;
    // Some file systems cannot rename without replacing; a link refuses to replace as well.
    if (errno == EINVAL && link(staged.c_str(), path.c_str()) == 0) return;
    if (errno == EEXIST) fail("{} already exists; it was left as it is", display_path(path));
    fail_errno("cannot write " + display_path(path));
}

}  // namespace

Descriptor::~Descriptor() {
    if (number_ >= 0) close(number_);
}

TempDir::TempDir(const fs::path& parent, const std::string& prefix) {
    std::string name = parent / (prefix + "XXXXXX");
    if (mkdtemp(name.data()) == nullptr) fail_errno("cannot write in " + display_path(parent));
    path_ = name;
}

TempDir::~TempDir() {
    if (path_.empty() || rmdir(path_.c_str()) == 0) return;
    std::error_code ignored;
    fs::remove_all(path_, ignored);
}

std::string read_file(const fs::path& path, size_t max_bytes) {
    const Descriptor file(open(path.c_str(), O_RDONLY | O_CLOEXEC));
    struct stat status{};
    if (!file || fstat(file.get(), &status) != 0) fail_errno("cannot read " + display_path(path));
    std::string bytes;
    size_t used = 0;
    auto known = static_cast<size_t>(status.st_size);
    while (known <= max_bytes) {
        if (used == bytes.size()) bytes.resize(std::max({known + 1, 2 * used, size_t{4096}}));
        const ssize_t count = read(file.get(), bytes.data() + used, bytes.size() - used);
        if (count < 0 && errno != EINTR) fail_errno("cannot read " + display_path(path));
        if (count == 0) {
            bytes.resize(used);
            return bytes;
        }
        if (count > 0) known = used += count;
    }
    fail("{} is larger than the limit of {} MB", display_path(path), max_bytes >> 20);
}

void write_file(const fs::path& path, std::string_view bytes) {
    write_bytes(path, bytes, path, false);
}

void replace_file(const fs::path& path, std::string_view bytes) {
    std::error_code error;
    if (fs::exists(path, error) && !fs::is_regular_file(path, error)) {
        write_file(path, bytes);  // A device or a pipe, which a rename would destroy.
        return;
    }
    write_then_rename(fs::is_symlink(path, error) ? fs::weakly_canonical(path) : path, bytes, 0);
}

void create_file(const fs::path& path, std::string_view bytes) {
    write_then_rename(path, bytes, RENAME_NOREPLACE);
}

void make_folders(const fs::path& path) {
    std::error_code error;
    fs::create_directories(path, error);
    if (error) fail_code("cannot make the folder " + display_path(path), error);
}

std::vector<fs::path> list_folder(const fs::path& path) {
    std::vector<fs::path> entries;
    std::error_code error;
    for (const auto& entry : fs::directory_iterator(path, error)) {
        if (!entry.path().filename().native().starts_with('.')) entries.push_back(entry.path());
    }
    if (error && error != std::errc::no_such_file_or_directory &&
        error != std::errc::not_a_directory) {
        fail("cannot read {}: {}", display_path(path), error.message());
    }
    std::ranges::sort(entries);
    return entries;
}

Descriptor lock_folder(const fs::path& folder) {
    Descriptor lock(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
    if (!lock || flock(lock.get(), LOCK_EX) != 0) fail_errno("cannot lock " + display_path(folder));
    return lock;
}

std::string display_path(const fs::path& path) {
    const int saved = errno;
    std::error_code ignored;
    const fs::path relative = path.lexically_relative(fs::current_path(ignored));
    const fs::path built_in = speaks_to_page() ? path.lexically_relative(data_folder()) : "";
    errno = saved;
    // Where the judge is installed means nothing on the page.
    if (!built_in.empty() && *built_in.begin() != "..") return "built-in " + built_in.string();
    return relative.empty() || *relative.begin() == ".." ? path : relative;
}

}  // namespace judge
