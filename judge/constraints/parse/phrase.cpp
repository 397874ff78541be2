#include "constraints/parse/phrase.hpp"

#include <algorithm>
#include <vector>

namespace judge {
namespace {

constexpr std::string_view gap_mark = " ... ";
constexpr size_t max_captured_tokens = 200;

bool is_ascii(const PhraseToken& token) {
    return token.text.empty() || (token.text[0] & 0x80) == 0;
}

/// The first `most` tokens of prose.
std::vector<PhraseToken> prose_tokens(std::string_view text, size_t most = SIZE_MAX) {
    std::vector<PhraseToken> tokens;
    bool glued = false;
    for (text = trim(text); !text.empty() && tokens.size() < most;) {
        const bool is_word = is_word_char(text[0]);
        const auto continues = [&](char next) {
            return is_word ? is_word_char(next) : (next & 0xC0) == 0x80;
        };
        const std::string word(text.begin(),
                               std::find_if_not(text.begin() + 1, text.end(), continues));
        tokens.push_back(
            {is_word ? PhraseToken::Word : PhraseToken::Symbol, word, lower(word), 0, glued});
        text.remove_prefix(word.size());
        glued = trim(text).size() == text.size();
        text = trim(text);
    }
    return tokens;
}

/// `pattern` from the first of `marks` that stands in no inner group, or its end.
std::string_view from_mark(std::string_view pattern, std::string_view marks) {
    size_t at = 0;
    for (int depth = 0; at < pattern.size(); ++at) {
        const char mark = pattern[at];
        if (mark == '\\') ++at;
        if (mark == '(' || mark == '[') ++depth;
        if (mark != '|' && mark != ')' && mark != ']') continue;
        if (depth == 0 && marks.find(mark) != marks.npos) break;
        if (mark != '|') --depth;
    }
    return pattern.substr(std::min(at, pattern.size()));
}

/// Finds the best match of a pattern that has no `...`, by backtracking.
class PartMatcher {
public:
    struct Match {
        size_t end = 0;
        Strings captured;
    };

    PartMatcher(std::span<const PhraseToken> tokens, bool wants_longest)
        : tokens_(tokens), wants_longest_(wants_longest) {}

    /// The match starts at the token `from`, or if it `floats`, anywhere from there on.
    std::optional<Match> find(std::string_view pattern, size_t from, bool floats) {
        try_choices(pattern, from, floats);
        return std::move(best_);
    }

private:
    /// Tries each choice of the group that `pattern` starts in, and returns the group's end.
    std::string_view try_choices(std::string_view pattern, size_t at, bool floats) {
        while (true) {
            go_on(pattern, at, floats);
            pattern = from_mark(pattern, "|)]");
            if (!pattern.starts_with('|')) return pattern;
            pattern.remove_prefix(1);
        }
    }

    /// Matches the rest of the pattern from the token `at`.
    void go_on(std::string_view rest, size_t at, bool floats) {
        while (!rest.empty() && contains(" |)]", rest.substr(0, 1)))
            rest = rest[0] == '|' ? from_mark(rest, ")]") : rest.substr(1);
        if (rest.empty()) return record(at);
        if (rest[0] == '(' || rest[0] == '[') {
            const std::string_view after = try_choices(rest.substr(1), at, floats);
            if (rest[0] == '[') go_on(after, at, floats);
            return;
        }
        for (size_t first = at; first < tokens_.size() && (floats || first == at); ++first) {
            if (rest[0] == '@') {
                try_captures(rest.substr(1), first);
            } else if (rest[0] == '\\' || tokens_[first].folded.starts_with(rest[0])) {
                try_word(rest, first);
            }
        }
    }

    void try_captures(std::string_view rest, size_t first) {
        const size_t most = std::min(max_captured_tokens, tokens_.size() - first);
        for (size_t count = 1; count <= most && is_ascii(tokens_[first + count - 1]); ++count) {
            captured_.push_back(tokens_.subspan(first, count));
            go_on(rest, first + count, false);
            captured_.pop_back();
        }
    }

    /// One word of the pattern may spell several tokens, as "in-place" does.
    void try_word(std::string_view rest, size_t at) {
        const auto word_ends = [&] {
            return rest.empty() || contains(" |()[]@", rest.substr(0, 1));
        };
        for (const size_t first = at; !word_ends(); ++at) {
            if (at == tokens_.size() || tokens_[at].folded.empty()) return;
            const PhraseToken& token = tokens_[at];
            if (at > first && !token.glued && is_ascii(token) && is_ascii(tokens_[at - 1])) return;
            if (rest[0] == '\\') rest.remove_prefix(1);
            if (!rest.starts_with(token.folded)) return;
            rest.remove_prefix(token.folded.size());
        }
        go_on(rest, at, false);
    }

    void record(size_t end) {
        if (best_ && (wants_longest_ ? end <= best_->end : end >= best_->end)) return;
        best_ = {end};
        for (const auto tokens : captured_) best_->captured.push_back(spelling(tokens));
    }

    std::span<const PhraseToken> tokens_;
    bool wants_longest_;
    std::vector<std::span<const PhraseToken>> captured_;
    std::optional<Match> best_;
};

/// Each part before a `...` ends as early as it can, and the last as late.
std::optional<PartMatcher::Match> match_parts(std::span<const PhraseToken> tokens,
                                              std::string_view pattern, bool floats) {
    PartMatcher::Match all;
    for (;; floats = true) {
        const size_t gap = pattern.find(gap_mark);
        const bool is_last = gap == pattern.npos;
        const auto part =
            PartMatcher(tokens, is_last).find(pattern.substr(0, gap), all.end, floats);
        if (!part) return std::nullopt;
        all.end = part->end;
        append(all.captured, part->captured);
        if (is_last) return all;
        pattern.remove_prefix(gap + gap_mark.size());
    }
}

/// The tokens of `text` that a match from its start could take, and one more.
std::vector<PhraseToken> opening_tokens(std::string_view text, std::string_view pattern) {
    const bool is_open = contains(pattern, gap_mark) || contains(pattern, "@");
    return prose_tokens(text, is_open ? SIZE_MAX : pattern.size() + 1);
}

/// `text` from the end of `tokens`, which are its first.
std::string_view after_tokens(std::string_view text, std::span<const PhraseToken> tokens) {
    for (const PhraseToken& token : tokens)
        text.remove_prefix(text.find(token.text) + token.text.size());
    return text;
}

}  // namespace

bool says(std::string_view text, std::string_view pattern) {
    return match_parts(prose_tokens(text), pattern, true).has_value();
}

bool opens_with(std::string_view text, std::string_view pattern) {
    return match_length(opening_tokens(text, pattern), pattern).has_value();
}

std::optional<std::string_view> find_phrase(std::string_view text, std::string_view pattern) {
    const std::vector<PhraseToken> tokens = prose_tokens(text);
    for (std::span rest(tokens); !rest.empty(); rest = rest.subspan(1)) {
        if (const auto length = match_length(rest, pattern))
            return trim({text.begin(), after_tokens(text, rest.first(*length)).begin()});
        text = after_tokens(text, rest.first(1));
    }
    return std::nullopt;
}

std::optional<std::string_view> after_opening(std::string_view text, std::string_view pattern) {
    const std::vector<PhraseToken> tokens = opening_tokens(text, pattern);
    const auto length = match_length(tokens, pattern);
    if (!length) return std::nullopt;
    return trim(after_tokens(text, std::span(tokens).first(*length)));
}

bool is_phrase(std::string_view text, std::string_view pattern) {
    return captures(text, pattern).has_value();
}

std::optional<Strings> captures(std::string_view text, std::string_view pattern) {
    const std::vector<PhraseToken> tokens = opening_tokens(text, pattern);
    auto match = match_parts(tokens, pattern, false);
    if (!match || match->end != tokens.size()) return std::nullopt;
    return std::move(match->captured);
}

std::optional<size_t> match_length(std::span<const PhraseToken> tokens, std::string_view pattern) {
    const auto match = match_parts(tokens, pattern, false);
    return match ? std::optional(match->end) : std::nullopt;
}

std::string spelling(std::span<const PhraseToken> tokens) {
    std::string text;
    for (const PhraseToken& token : tokens) {
        if (!text.empty() && !token.glued) text += ' ';
        text += token.kind == PhraseToken::Quoted ? '"' + token.text + '"' : token.text;
    }
    return text;
}

}  // namespace judge
