#include "recording/instrument/walker.hpp"

#include "support/error.hpp"

namespace judge::instrument {

Walker::Level::Level(int& depth) : depth_(depth) {
    constexpr int most_depth = 500;
    if (depth_ == most_depth) fail("its code is nested too deeply to be traced");
    ++depth_;
}

Walker::Walker(const std::string& text, TokenList tokens, const Dialect& dialect, Recorded what)
    : source_(text),
      code_(std::move(tokens)),
      dialect_(dialect),
      has_variables_(what == Recorded::Variables) {}

std::string Walker::run() {
    if (code_.unpaired_brace_line() == 0) members({0, code_.size()}, std::nullopt);
    std::string edited;
    size_t copied = 0;
    for (const auto& [begin, edit] : edits_) {
        if (begin > copied) edited.append(source_, copied, begin - copied);
        edited += " " + edit.text + " ";
        copied = std::max(copied, edit.end);
    }
    return edited + source_.substr(copied);
}

size_t Walker::semicolon_from(size_t at) const {
    while (at < code_.size() && !is_one_of(text(at), {";", "}"})) at = code_.after(at);
    return at;
}

void Walker::put_before(size_t token, std::string code) {
    edits_.emplace(code_[token].begin, Edit{code_[token].begin, std::move(code)});
}

void Walker::put_after(size_t token, std::string code) {
    edits_.emplace(code_[token].end, Edit{code_[token].end, std::move(code)});
}

void Walker::replace(size_t token, std::string code) {
    edits_.emplace(code_[token].begin, Edit{code_[token].end, std::move(code)});
}

}  // namespace judge::instrument
