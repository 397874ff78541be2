#include "import/correcting/wording.hpp"

#include <algorithm>

#include "import/statement/words.hpp"
#include "support/hash.hpp"

namespace judge::importing {
namespace {

constexpr size_t fingerprint_length = 5;
/// The most lines over which a paste may spread one sentence.
constexpr size_t most_wrapped = 6;

/// What every way of copying keeps: letters, digits, and the signs of relations and sums.
std::string essence_of(std::string_view written) {
    constexpr std::pair<std::string_view, std::string_view> signs[] = {
        {"≤", "<="}, {"≥", ">="}, {"≠", "!="}, {"−", "-"}};
    std::string text = lower(without_bullet(trim(written)));
    for (const auto& [sign, plain] : signs) text = replace_all(text, sign, plain);
    const bool is_chinese = has_chinese(text);
    std::erase_if(text, [&](char letter) {
        if (static_cast<unsigned char>(letter) >= 0x80) return !is_chinese;
        return letter == '_' || (!is_word_char(letter) && !contains("<>=!+-/%", {&letter, 1}));
    });
    return text;
}

/// The essence of each sentence. Colons and semicolons end one too, as they join a list's lines.
Strings pieces_of(std::string_view text) {
    Strings pieces;
    const std::string parted = replace_all(replace_all(text, ": ", "\n"), "; ", "\n");
    for (const std::string_view line : split(parted, '\n')) {
        for (const std::string_view sentence : sentences_in(without_bullet(trim(line)))) {
            if (std::string piece = essence_of(sentence); !piece.empty())
                pieces.push_back(std::move(piece));
        }
    }
    return pieces;
}

Strings pieces_of(const Statement& statement) {
    return pieces_of(statement.task_text) + pieces_of(join(statement.constraints, "\n"));
}

std::string fingerprint_of(const std::string& piece) {
    return hash_hex(piece).substr(0, fingerprint_length);
}

}  // namespace

Fingerprints fingerprints_of(const Statement& statement, const Strings& unenforced) {
    const Strings pieces = pieces_of(statement);
    std::set<std::string> settled;
    for (const std::string& part : pieces_of(join(unenforced, "\n"))) {
        // A promise may be only a clause of its sentence.
        auto whole = std::ranges::find(pieces, part);
        if (whole == pieces.end())
            whole = std::ranges::find_if(pieces, [&](auto& each) { return contains(each, part); });
        if (whole != pieces.end()) settled.insert(*whole);
    }
    Fingerprints fingerprints;
    std::set<std::string> seen;
    for (const std::string& piece : pieces) {
        if (!seen.insert(piece).second) continue;
        Strings& kind = settled.contains(piece)     ? fingerprints.settles
                        : contains(piece, "return") ? fingerprints.asks
                                                    : fingerprints.rest;
        kind.push_back(fingerprint_of(piece));
    }
    return fingerprints;
}

bool is_quoted_from(const Statement& statement, std::string_view line) {
    const std::string whole = join(pieces_of(statement), "");
    const Strings parts = pieces_of(line);
    return !parts.empty() &&
           std::ranges::all_of(parts, [&](auto& part) { return contains(whole, part); });
}

Changes::Changes(const Statement& statement, const Fingerprints& known) {
    const Strings all = known.all();
    lost_.insert(all.begin(), all.end());
    known_ = lost_.size();
    const Strings pieces = pieces_of(statement);
    for (size_t first = 0, next = 0; first < pieces.size(); first = next) {
        std::string sentence;
        bool is_known = false;
        while (!is_known && next < std::min(pieces.size(), first + most_wrapped)) {
            sentence += pieces[next++];
            is_known = contains(all, fingerprint_of(sentence));
        }
        if (is_known) {
            lost_.erase(fingerprint_of(sentence));
        } else {
            added_.push_back(pieces[first]);
            next = first + 1;
        }
    }
}

bool Changes::lost_any(const Strings& fingerprints) const {
    return std::ranges::any_of(fingerprints, [&](auto& each) { return lost_.contains(each); });
}

bool Changes::adds_request() const {
    return std::ranges::any_of(added_, [](const std::string& piece) {
        return contains(piece, "return") || contains(piece, "anyorder");
    });
}

bool Changes::lost(std::string_view line) const {
    return lost_any(mapped(pieces_of(line), fingerprint_of));
}

bool Changes::added(std::string_view line) const {
    return std::ranges::any_of(pieces_of(line), [&](const std::string& part) {
        return std::ranges::any_of(added_, [&](auto& piece) { return contains(piece, part); });
    });
}

}  // namespace judge::importing
