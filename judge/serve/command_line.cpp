#include "serve/command_line.hpp"

#include "calling/language.hpp"
#include "serve/variant_files.hpp"
#include "worker/cache.hpp"

namespace judge::serve {
namespace {

/// Linux takes 128 KB in one argument.
constexpr size_t most_word_bytes = 100'000;

class CommandWriter {
public:
    CommandWriter(const Catalogue& catalogue, const json& request)
        : catalogue_(catalogue), request_(request) {}

    CommandLine write() {
        const std::string command = text_at(request_, "command");
        line_.words = {command, "--json", "--progress", "-C", catalogue_.require_workspace()};
        if (command == "run" || command == "submit" || command == "fuzz" || command == "bench") {
            add_judging(command);
        } else if (command == "trace") {
            for (const std::string& input : request_.value("after", Strings()))
                add({"--input=" + as_word(input, "input")});
            add_option("from");
            add_judging(command);
        } else if (command == "import") {
            if (request_.value("replace", false)) add({"--replace"});
            if (!trim(text_at(request_, "starter")).empty())
                add({"--starter", pasted("starter", "starter")});
            add({"--statement", pasted("statement", "statement"), "--", word_at("slug")});
        } else if (command == "settle") {
            add_ruling();
        } else if (command == "reference" && request_.contains("remove")) {
            add_option("remove");
            add({"--", problem().slug});
        } else if (command == "reference") {
            add({"--", slug_to_extend(), pasted("code", "pasted" + language().extensions[0])});
        } else if (command == "new") {
            if (request_.contains("from")) variant_path(catalogue_, problem(), word_at("from"));
            add_option("from");
            add({"--lang", language().name, "--", slug_to_extend(), word_at("name")});
        } else if (command == "history") {
            add_history();
        } else if (command == "next") {
            add({"--review"});
        } else if (command == "list" && request_.contains("by_topic")) {
            add({"--by-topic"});
            add_option("set");
        } else if (command == "show" || command == "list") {
            add_option("hint");
            if (request_.value("walkthrough", false)) add({"--walkthrough"});
            if (request_.contains("problem")) add({"--", problem().slug});
        } else {
            fail("the page has no command '{}'", abridge(command, 40));
        }
        return std::move(line_);
    }

private:
    void add(const Strings& words) { append(line_.words, words); }

    std::string word_at(const std::string& key) const {
        return as_word(text_at(request_, key), key);
    }

    static std::string as_word(std::string word, const std::string& key) {
        if (word.size() > most_word_bytes)
            throw Refusal(413, fmt::format("the {} may have at most 100 KB", key));
        if (word.find('\0') != std::string::npos) fail("the {} holds a NUL", key);
        return word;
    }

    void add_option(const std::string& key) {
        if (!request_.contains(key)) return;
        if (trim(word_at(key)).empty()) fail("the {} is empty", key);
        add({"--" + key + "=" + word_at(key)});
    }

    Problem problem() const { return problem_named(catalogue_, text_at(request_, "problem")); }

    const Language& language() const { return language_called(text_at(request_, "language")); }

    /// The slug of the problem that gets a new file. Its folder could be a link out of the
    /// workspace, which is refused.
    std::string slug_to_extend() const {
        const Problem chosen = problem();
        variant_path(catalogue_, chosen, "new" + language().extensions[0]);
        return chosen.slug;
    }

    const fs::path& scratch() {
        if (!line_.scratch) line_.scratch.emplace(scratch_folder());
        return line_.scratch->path();
    }

    /// Returns `file`, which is what messages will call the text.
    std::string pasted(const std::string& key, const std::string& file) {
        write_file(scratch() / file, text_at(request_, key));
        line_.runs_in_scratch = true;
        return file;
    }

    /// The input is always named, since the last doubt may be another tab's. A file holds one
    /// of any size, but only options name the calls that come before it.
    void add_ruling() {
        const std::string ruling = text_at(request_, "ruling");
        if (ruling == "answer") {
            add({"--answer=" + word_at("answer")});
        } else if (ruling == "valid" || ruling == "invalid") {
            add({"--" + ruling});
        } else {
            fail("'{}' is no ruling", abridge(ruling, 40));
        }
        const Strings after = request_.value("after", Strings());
        if (after.empty()) {
            write_file(scratch() / "input", "Input: " + text_at(request_, "input") + "\n");
            add({"--cases", scratch() / "input"});
        } else {
            for (const std::string& input : after + Strings{text_at(request_, "input")})
                add({"--input=" + as_word(input, "input")});
        }
        add({"--", problem().slug});
    }

    /// A submission's own file may lie anywhere, so the page compares only with a variant.
    void add_history() {
        const Problem chosen = problem();
        if (request_.contains("diff")) variant_path(catalogue_, chosen, word_at("with"));
        if (request_.contains("restore"))
            variant_path(catalogue_, chosen, "new" + cpp_language().extensions[0]);
        for (const char* key : {"last", "show", "diff", "with", "restore"}) add_option(key);
        if (request_.contains("last")) add({"--brief"});
        add({"--", chosen.slug});
    }

    /// In a file, as it may be too long for a word.
    void add_typed_input() {
        if (!request_.contains("input")) return;
        write_file(scratch() / "input", text_at(request_, "input"));
        add({"--input-file", scratch() / "input"});
    }

    void add_judging(const std::string& command) {
        add_typed_input();
        add_option("seconds");
        if (command == "run") add({"--printed"});
        if (command == "bench") add({"--html", scratch() / bench_page});
        const Problem chosen = problem();
        const json variants = request_.value("variants", json());
        if (!variants.is_array() || variants.empty()) fail("choose at least one variant");
        add({"-p", chosen.slug, "--"});
        for (const json& name : variants) {
            if (!name.is_string()) fail("a variant is named by its file");
            add({line_.variants.emplace_back(variant_path(catalogue_, chosen, name))});
        }
    }

    const Catalogue& catalogue_;
    const json& request_;
    CommandLine line_;
};

}  // namespace

CommandLine command_line(const Catalogue& catalogue, const json& request) {
    return CommandWriter(catalogue, request).write();
}

}  // namespace judge::serve
