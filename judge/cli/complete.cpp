#include <algorithm>
#include <set>

#include "cli/command.hpp"
#include "cli/typed_line.hpp"

namespace judge::cli {
namespace {

/// Finds what the last word of a line may become. Commands and flags come from the parser's own
/// tables, and a value's kind from the name that `--help` gives it: FILE, PROBLEM and so on.
class Completer {
public:
    Completer(const CLI::App& app, const TypedLine& line)
        : app_(app), command_(&app), typed_(line.last) {
        for (size_t index = 1; index < line.words.size(); ++index) follow(line.words[index]);
        if (line.is_redirected) {
            offer_values("FILE");
        } else if (awaited_) {
            offer_values(awaited_->get_type_name());
        } else if (typed_.starts_with('-') && takes_flags_) {
            offer_flags();
        } else if (command_ == &app_) {
            for (const CLI::App* command : app_.get_subcommands({})) {
                if (!command->get_group().empty()) offer(command->get_name());
            }
        } else if (const CLI::Option* argument = next_argument()) {
            // As an argument, a VARIANT is the name of one that is yet to be made.
            if (argument->get_name() != "VARIANT") offer_values(argument->get_name());
        }
    }

    const std::set<std::string>& words() const { return words_; }

private:
    void follow(const std::string& word) {
        if (awaited_) {
            remember(std::exchange(awaited_, nullptr)->get_type_name(), word);
        } else if (takes_flags_ && word == "--") {
            takes_flags_ = false;
        } else if (takes_flags_ && word.size() > 1 && word[0] == '-') {
            const auto [option, value_at] = option_in(word);
            if (option && value_at) remember(option->get_type_name(), word.substr(value_at));
            if (!value_at) awaited_ = option;
        } else if (command_ == &app_) {
            for (const CLI::App* command : app_.get_subcommands({})) {
                if (command->get_name() == word) command_ = command;
            }
        } else {
            const CLI::Option* argument = next_argument();
            if (argument && argument->get_name() == "PROBLEM") problem_ = word;
            ++arguments_;
        }
    }

    void remember(const std::string& kind, const std::string& value) {
        if (kind == "DIR") workspace_ = value;
        if (kind == "PROBLEM") problem_ = value;
    }

    /// The option that `word` names, if it takes a value; and where in the word that starts, or 0.
    std::pair<const CLI::Option*, size_t> option_in(const std::string& word) const {
        const bool is_long = word.starts_with("--");
        const size_t end = is_long ? word.find('=') : 2;
        const CLI::Option* option = command_->get_option_no_throw(word.substr(0, end));
        if (!option || option->get_items_expected_max() == 0) return {};
        return {option, end >= word.size() ? 0 : end + (is_long ? 1 : 0)};
    }

    const CLI::Option* next_argument() const {
        int taken = 0;
        for (const CLI::Option* option : command_->get_options()) {
            if (!option->get_positional()) continue;
            taken += option->get_items_expected_max();
            if (arguments_ < taken) return option;
        }
        return nullptr;
    }

    void offer(const std::string& word) {
        if (word.starts_with(typed_)) words_.insert(flag_ + word);
    }

    void offer_flags() {
        if (const auto [option, value_at] = option_in(typed_); value_at) {
            flag_ = typed_.substr(0, value_at);
            typed_.erase(0, value_at);
            offer_values(option->get_type_name());
            return;
        }
        for (const CLI::Option* option : command_->get_options()) {
            if (option->get_group().empty()) continue;
            for (const std::string& name : option->get_lnames()) offer("--" + name);
            for (const std::string& name : option->get_snames()) offer("-" + name);
        }
    }

    void offer_values(const std::string& kind) {
        try {
            if (kind == "FILE" || kind == "DIR" || kind == "TARGET" || kind == "PATH")
                offer_paths(kind);
            if (kind == "PROBLEM") offer_problems(Catalogue(workspace_));
            if (kind == "VARIANT") offer_variants(Catalogue(workspace_), problem_, "");
            if (kind == "TARGET") offer_targets(Catalogue(workspace_));
            if (kind == "LANGUAGE") {
                for (const Language* language : program_languages()) offer(language->name);
            }
        } catch (const std::runtime_error&) {
            return;  // A broken problem or workspace is for the command itself to report.
        }
    }

    void offer_paths(const std::string& kind) {
        const std::string folder = typed_.substr(0, typed_.rfind('/') + 1);
        const bool wants_hidden = typed_.substr(folder.size()).starts_with('.');
        if (wants_hidden && typed_.ends_with("..")) offer(typed_ + "/");
        std::error_code unknown;
        for (const auto& entry : fs::directory_iterator(folder.empty() ? "." : folder, unknown)) {
            const std::string name = entry.path().filename();
            if (name.starts_with('.') && !wants_hidden) continue;
            if (entry.is_directory(unknown)) {
                offer(folder + name + "/");
            } else if (kind == "FILE" || (kind != "DIR" && language_of(name))) {
                offer(folder + name);
            }
        }
    }

    /// Aliases would double the list, so they are offered only where no slug fits.
    Strings offer_problems(const Catalogue& catalogue) {
        const auto misfits = [&](const std::string& name) { return !name.starts_with(typed_); };
        Strings names = catalogue.slugs();
        if (std::ranges::all_of(names, misfits)) {
            for (const IndexEntry& problem : catalogue.index()) append(names, problem.aliases);
        }
        std::erase_if(names, misfits);
        for (const std::string& name : names) offer(name);
        return names;
    }

    void offer_targets(const Catalogue& catalogue) {
        if (const size_t slash = typed_.find('/'); slash != std::string::npos) {
            offer_variants(catalogue, typed_.substr(0, slash), typed_.substr(0, slash + 1));
        } else if (!problem_.empty()) {
            offer_variants(catalogue, problem_, "");
        } else if (const Strings names = offer_problems(catalogue); names.size() == 1) {
            // With these, the shell stops at the end of the name, where a slash may follow.
            offer_variants(catalogue, names[0], names[0] + "/");
        }
    }

    void offer_variants(const Catalogue& catalogue, const std::string& name,
                        const std::string& before) {
        const std::optional<Problem> problem = name.empty() ? std::nullopt : catalogue.find(name);
        if (!problem) return;
        const std::vector<fs::path> files = variant_files(catalogue, *problem);
        for (const fs::path& file : files) {
            const std::string brief = before + file.stem().native();
            const bool is_shared = std::ranges::count(files, file.stem(), &fs::path::stem) > 1;
            offer(is_shared || !brief.starts_with(typed_) ? brief + file.extension().native()
                                                          : brief);
        }
    }

    const CLI::App& app_;
    const CLI::App* command_;
    const CLI::Option* awaited_ = nullptr;  ///< The option whose value comes next.
    bool takes_flags_ = true;
    int arguments_ = 0;
    std::string workspace_ = ".";
    std::string problem_;
    std::string flag_;   ///< The `--lang=` of `--lang=py`.
    std::string typed_;  ///< The rest of the last word.
    std::set<std::string> words_;
};

}  // namespace

void add_complete(CLI::App& app, Session& session) {
    const auto text = std::make_shared<std::string>();
    const About about{"complete",
                      "Print each way to finish a line's last word, for the completion script",
                      {"complete -- 'judge run can-'"}};
    CLI::App& command = add_command(app, session, about, [&app, &session, text] {
        const TypedLine line = read_typed_line(*text);
        const Completer completer(app, line);
        std::string endings;
        for (const std::string& word : completer.words()) {
            if (const auto keys = keys_to_finish(line, word)) endings += *keys + "\n";
        }
        session.terminal.print(endings);
        return 0;
    });
    command.group("");
    add_argument(command, "LINE", *text, "A command line, up to the cursor")->required();
}

}  // namespace judge::cli
