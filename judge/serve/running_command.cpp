#include "serve/running_command.hpp"

#include "serve/variant_files.hpp"
#include "support/strings.hpp"

namespace judge::serve {

RunningCommand::RunningCommand(const Strings& judge, CommandLine line, const fs::path& workspace)
    : line_(std::move(line)) {
    for (const fs::path& file : line_.variants) {
        std::error_code unknown;
        write_times_[file] = fs::last_write_time(file, unknown);
        versions_[file] = version_of_file(file);
    }
    program_.emplace(judge + line_.words,
                     line_.runs_in_scratch ? line_.scratch->path() : workspace);
}

json RunningCommand::judged_versions() const {
    json versions = json::object();
    for (const auto& [file, time] : write_times_) {
        std::error_code unknown;
        if (fs::last_write_time(file, unknown) == time)
            versions[file.filename()] = versions_.at(file);
    }
    return versions;
}

json RunningCommand::next_event() {
    if (is_stopping_) program_.reset();
    if (!program_) return {{"status", 2}, {"stopped", true}};
    const std::optional<std::string> more = program_->read_errors(100ms);
    if (!more) {
        const int status = program_->wait();
        return {{"status", status},
                {"output", program_->output()},
                {"messages", messages_},
                {"versions", judged_versions()}};
    }
    json event = json::object();
    unread_ += *more;
    for (size_t end = 0; (end = unread_.find('\n')) != std::string::npos;
         unread_.erase(0, end + 1)) {
        const std::string line = unread_.substr(0, end);
        const size_t text = line.find(": ") + 2;
        if (line.starts_with("progress: ")) {
            event["progress"] = line.substr(text);
        } else if (line.starts_with("judge: ")) {
            messages_.push_back(line.substr(text));
        } else {
            (messages_.empty() ? messages_.emplace_back() : messages_.back() += '\n') += line;
        }
    }
    return event;
}

std::string RunningCommand::written_page() const {
    if (!line_.scratch || !fs::exists(line_.scratch->path() / bench_page)) return "";
    return read_file(line_.scratch->path() / bench_page);
}

}  // namespace judge::serve
