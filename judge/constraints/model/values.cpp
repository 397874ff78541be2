#include "constraints/model/values.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace judge::rules {
namespace {

uint64_t mix_hash(uint64_t hash, uint64_t more) {
    hash = (hash ^ more) * 0x9E3779B97F4A7C15U;
    hash = (hash ^ hash >> 32) * 0xD6E8FEB86659FD93U;
    return hash ^ hash >> 29;
}

}  // namespace

const Value& letter_value(char letter) {
    static const auto letters = [] {
        std::array<Value, 256> all;
        for (size_t code = 0; code < all.size(); ++code) all[code] = static_cast<char>(code);
        return all;
    }();
    return letters[static_cast<unsigned char>(letter)];
}

size_t length_in(const Value& container, const Type& type) {
    if (!type.is_binary_tree()) return entry_count(container);
    return std::ranges::count(container.as_list(), false, &Value::is_null);
}

Value::List entries_of(const Value& container) {
    if (container.is_list()) return container.as_list();
    return {container.as_string().begin(), container.as_string().end()};
}

std::string text_of(const Value::List& letters) {
    std::string text;
    for (const Value& letter : letters) text += letter.as_string();
    return text;
}

Value without(const Value& container, size_t first, size_t last) {
    const auto cut = [&](const auto& entries) {
        last = std::min(last, entries.size());
        std::remove_cvref_t<decltype(entries)> kept;
        kept.reserve(entries.size() - last + std::min(first, last));
        kept.insert(kept.end(), entries.begin(), entries.begin() + std::min(first, last));
        kept.insert(kept.end(), entries.begin() + last, entries.end());
        return Value(std::move(kept));
    };
    return container.is_string() ? cut(container.as_string()) : cut(container.as_list());
}

void sort_values(Value::List& values) {
    if (!std::ranges::all_of(values, &Value::is_int))
        return std::sort(values.begin(), values.end());
    // Plain integers sort several times faster.
    std::vector<int64_t> numbers = mapped(values, &Value::as_int);
    std::sort(numbers.begin(), numbers.end());
    std::ranges::copy(numbers, values.begin());
}

uint64_t hash_of(const Value& value) {
    if (value.is_int()) return mix_hash(1, value.as_int());
    if (value.is_double())
        return mix_hash(0x2D0B1E5, std::bit_cast<uint64_t>(value.as_double() + 0.0));
    if (value.is_bool()) return mix_hash(0x3B001, value.as_bool());
    uint64_t hash = value.is_null() ? 0x4A11 : mix_hash(0x5C0DE, entry_count(value));
    if (value.is_string()) {
        for (const unsigned char letter : value.as_string()) hash = mix_hash(hash, letter);
    } else if (value.is_list()) {
        for (const Value& item : value.as_list()) hash = mix_hash(hash, hash_of(item));
    }
    return hash;
}

std::vector<uint32_t> first_occurrences(const std::vector<uint64_t>& hashes) {
    // An open-addressed table of indices, which is at most half full.
    std::vector<uint32_t> table(std::bit_ceil(2 * hashes.size() + 1), UINT32_MAX);
    const size_t mask = table.size() - 1;
    std::vector<uint32_t> firsts;
    firsts.reserve(hashes.size());
    for (const uint64_t hash : hashes) {
        size_t cell = (hash ^ hash >> 32) & mask;
        while (table[cell] != UINT32_MAX && hashes[table[cell]] != hash) cell = (cell + 1) & mask;
        if (table[cell] == UINT32_MAX) table[cell] = firsts.size();
        firsts.push_back(table[cell]);
    }
    return firsts;
}

Value distinct_key(const Value& item, DistinctKey key) {
    if (key == DistinctKey::Whole || !item.is_list() || item.as_list().size() < 2) return item;
    const Value::List& row = item.as_list();
    const bool swapped = key == DistinctKey::UnorderedPair && row[1] < row[0];
    if (!swapped && row.size() == 2) return item;
    return Value::List{row[swapped ? 1 : 0], row[swapped ? 0 : 1]};
}

std::vector<BinaryNode> nodes_of(const Value& tree) {
    const Value::List& entries = tree.as_list();
    std::vector<BinaryNode> nodes;
    for (size_t at = 0; at < entries.size() && (at == 0 || (at - 1) / 2 < nodes.size()); ++at) {
        if (entries[at].is_null()) continue;
        if (at > 0) {
            BinaryNode& parent = nodes[(at - 1) / 2];
            (at % 2 == 1 ? parent.left : parent.right) = static_cast<int>(nodes.size());
        }
        nodes.push_back({entries[at].as_int()});
    }
    return nodes;
}

Value tree_of(const std::vector<BinaryNode>& nodes, int root) {
    Value::List entries;
    std::vector<int> queue{root};
    for (size_t at = 0; at < queue.size(); ++at) {
        if (queue[at] < 0) {
            entries.emplace_back();
            continue;
        }
        const BinaryNode& node = nodes[queue[at]];
        entries.emplace_back(node.value);
        queue.push_back(node.left);
        queue.push_back(node.right);
    }
    while (!entries.empty() && entries.back().is_null()) entries.pop_back();
    return entries;
}

size_t left_size_if_complete(size_t count) {
    const size_t last_level = std::bit_floor(count);
    return std::min(last_level - 1, count - std::max<size_t>(last_level / 2, 1));
}

}  // namespace judge::rules
