#include "practice/progress_file.hpp"

#include <fcntl.h>
#include <fmt/chrono.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <fstream>
#include <nlohmann/json.hpp>

#include "support/encoding.hpp"
#include "support/error.hpp"
#include "support/interrupt.hpp"

namespace judge {
namespace {

bool is_saved_as_utf16(const fs::path& path) {
    std::string start(2, '\0');
    std::ifstream(path, std::ios::binary).read(start.data(), 2);
    return has_utf16_mark(start);
}

/// The text of a UTF-16 file, with any UTF-8 lines that were appended to it.
std::string utf16_text(const fs::path& path) {
    const std::string bytes = read_file(path);
    const size_t appended = bytes.find(R"({"format")");
    if (appended == std::string::npos) return decode_data(bytes, display_path(path));
    const std::string saved =
        decode_data(bytes.substr(0, appended - appended % 2), display_path(path));
    return saved + (saved.ends_with('\n') ? "" : "\n") + bytes.substr(appended);
}

/// Opens the file for appending, as its only writer.
Descriptor lock_for_appending(const fs::path& path) {
    while (true) {
        Descriptor file(::open(path.c_str(), O_RDWR | O_APPEND | O_CREAT | O_CLOEXEC, 0666));
        struct stat held{};
        if (!file || flock(file.get(), LOCK_EX) != 0 || fstat(file.get(), &held) != 0)
            fail_errno("cannot write " + display_path(path));
        // The last holder of the lock may have replaced the file.
        if (struct stat named{}; stat(path.c_str(), &named) == 0 && named.st_ino == held.st_ino)
            return file;
    }
}

/// The file's size at a moment when no line is half written.
size_t settled_size(const fs::path& path) {
    const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC));
    struct stat status{};
    // Where there are no locks, nobody can write either.
    if (file) flock(file.get(), LOCK_SH);
    if (!file || fstat(file.get(), &status) != 0) fail_errno("cannot read " + display_path(path));
    return status.st_size;
}

/// Hands over each line with its number. It may leave out those that cannot be about `slug`.
void for_each_line(const fs::path& path, std::string_view slug,
                   const std::function<void(std::string_view, size_t)>& visit) {
    size_t number = 0;
    const auto visit_each = [&](const std::string& text) {
        for (const std::string_view line : split(text, '\n')) visit(line, ++number);
    };
    if (is_saved_as_utf16(path)) return visit_each(utf16_text(path));
    const size_t size = settled_size(path);
    std::ifstream file(path, std::ios::binary);
    size_t done = 0;
    for (std::string line; done < size && std::getline(file, line);) {
        done += line.size() + 1;
        if (line.ends_with('\r')) line.pop_back();
        if (contains(line, slug) || contains(line, "\\")) {
            visit_each(decode_text(line));
        } else {
            ++number;
        }
    }
    if (done < size && !file.eof()) fail_errno("cannot read " + display_path(path));
}

/// Fills a Submission from a line without building a JSON value, which takes most of the time.
class LineReader : public nlohmann::json::json_sax_t {
public:
    Submission entry;
    bool has_unreadable_time = false;

    bool key(string_t& name) override {
        key_ = depth_ == 1 ? name : "";
        return true;
    }
    bool string(string_t& text) override {
        if (is_at("problem")) entry.problem = text;
        if (is_at("verdict")) entry.verdict = text;
        if (is_at("file")) entry.file = text;
        if (is_at("solution")) entry.solution = text;
        if (is_at("language")) entry.language = text;
        if (is_at("record")) entry.record = text;
        if (is_at("time")) {
            entry.time = parse_moment(text);
            has_unreadable_time = !entry.time;
        }
        return true;
    }
    bool boolean(bool flag) override {
        if (is_at("loosened")) entry.is_loosened = flag;
        if (is_at("walkthrough")) entry.help.walkthrough = flag;
        return true;
    }
    bool number_unsigned(number_unsigned_t number) override {
        if (is_at("hints")) entry.help.hints = std::min<size_t>(number, 1000);
        return number_float(static_cast<double>(number), {});
    }
    bool number_float(double number, const string_t&) override {
        if (is_at("cpu_ms")) entry.cpu_ms = number;
        if (is_at("time")) has_unreadable_time = true;
        return true;
    }
    bool start_object(size_t) override { return nest(1); }
    bool start_array(size_t) override { return nest(1); }
    bool end_object() override { return nest(-1); }
    bool end_array() override { return nest(-1); }
    bool null() override { return true; }
    bool number_integer(number_integer_t) override { return true; }
    bool binary(binary_t&) override { return true; }
    bool parse_error(size_t, const std::string&, const nlohmann::json::exception&) override {
        return false;
    }

private:
    bool is_at(std::string_view name) const { return key_ == name; }
    bool nest(int change) {
        depth_ += change;
        key_.clear();
        return true;
    }

    int64_t depth_ = 0;
    std::string key_;
};

std::string line_of(const Submission& entry) {
    nlohmann::ordered_json line{{"format", 1},
                                {"time", moment_text(entry.time.value())},
                                {"problem", entry.problem},
                                {"file", entry.file},
                                {"solution", entry.solution},
                                {"language", entry.language},
                                {"verdict", entry.verdict}};
    if (entry.is_loosened) line["loosened"] = true;
    if (entry.cpu_ms) line["cpu_ms"] = *entry.cpu_ms;
    if (entry.help.hints > 0) line["hints"] = entry.help.hints;
    if (entry.help.walkthrough) line["walkthrough"] = true;
    if (!entry.record.empty()) line["record"] = entry.record;
    return line.dump(-1, ' ', false, nlohmann::json::error_handler_t::replace) + "\n";
}

}  // namespace

Moment present_moment() {
    return std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
}

std::string moment_text(Moment moment) {
    return fmt::format("{:%FT%TZ}", fmt::gmtime(moment.time_since_epoch().count()));
}

std::optional<Moment> parse_moment(const std::string& text) {
    std::tm parts{};
    const char* rest = strptime(text.c_str(), "%Y-%m-%d", &parts);
    if (rest && (*rest == 'T' || *rest == ' ')) rest = strptime(rest + 1, "%H:%M", &parts);
    if (rest && *rest == ':') rest = strptime(rest + 1, "%S", &parts);
    if (rest && *rest == '.') rest += 1 + std::strspn(rest + 1, "0123456789");
    if (rest && *rest != '\0') rest = strptime(rest, "%z", &parts);
    if (!rest || *rest != '\0' || parts.tm_year < 70) return std::nullopt;
    using namespace std::chrono;
    const year_month_day date = year(parts.tm_year + 1900) / (parts.tm_mon + 1) / parts.tm_mday;
    if (!date.ok()) return std::nullopt;
    return sys_days(date) + hours(parts.tm_hour) + minutes(parts.tm_min) +
           seconds(parts.tm_sec - parts.tm_gmtoff);
}

bool append_submission(const fs::path& workspace, const Submission& entry) {
    const fs::path path = workspace / progress_file;
    std::string line = line_of(entry);
    const Descriptor file = lock_for_appending(path);
    if (is_saved_as_utf16(path)) {
        const std::string text = utf16_text(path);
        replace_file(path, text + (text.empty() || text.ends_with('\n') ? "" : "\n") + line);
        return true;
    }
    char last = '\n';
    const off_t size = lseek(file.get(), 0, SEEK_END);
    if (size > 0 && pread(file.get(), &last, 1, size - 1) == 1 && last != '\n')
        line.insert(0, "\n");
    const InterruptDelay delay;
    for (std::string_view rest = line; !rest.empty();) {
        const ssize_t count = write(file.get(), rest.data(), rest.size());
        if (count > 0) rest.remove_prefix(count);
        if (count >= 0 || errno == EINTR) continue;
        const std::error_code cause(errno, std::generic_category());
        // A full disk may have taken a part of the line.
        [[maybe_unused]] const int undone = ftruncate(file.get(), size);
        fail_code("cannot write " + display_path(path), cause);
    }
    return false;
}

std::optional<std::string> for_each_submission(const Catalogue& catalogue, const std::string& slug,
                                               const std::function<void(Submission)>& visit) {
    if (!catalogue.workspace()) return std::nullopt;
    const fs::path path = *catalogue.workspace() / progress_file;
    if (!fs::exists(path)) return std::nullopt;
    const auto place = [&](size_t number) {
        return fmt::format("{}:{}", display_path(path), number);
    };
    size_t id = 0;
    size_t broken = 0;
    std::string first;
    std::optional<std::string> odd_time;
    for_each_line(path, slug, [&](std::string_view line, size_t number) {
        if (trim(line).empty()) return;
        LineReader reader;
        const bool is_json = nlohmann::json::sax_parse(line, &reader);
        Submission& entry = reader.entry;
        if (!is_json || entry.problem.empty() || entry.verdict.empty()) {
            if (broken++ > 0) return;
            first =
                fmt::format("{}: {}", place(number),
                            first_undecoded_line(line) > 0 ? not_utf8
                            : is_json ? "this line lacks a problem or a verdict; mend or delete it"
                                      : "this line is not valid JSON; mend or delete it");
        } else if (slug.empty() || entry.problem == slug) {
            if (reader.has_unreadable_time && !odd_time) {
                odd_time = place(number) +
                           ": the time is not written like \"2026-03-01T18:20:07Z\", so the line "
                           "counts as very old";
            }
            if (!slug.empty()) entry.id = ++id;
            visit(std::move(entry));
        }
    });
    if (broken == 0) return odd_time;
    return fmt::format("{} (your progress leaves out {})", first, counted(broken, "line"));
}

}  // namespace judge
