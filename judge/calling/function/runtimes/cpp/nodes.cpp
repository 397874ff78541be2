// Structures of nodes, to and from the table of worker/README.md.

#include <algorithm>
#include <cstring>
#include <utility>

#include "call.hpp"
#include "host.hpp"

extern "C" {
[[gnu::weak]] int __sanitizer_get_ownership(const volatile void* memory);
[[gnu::weak]] size_t __sanitizer_get_allocated_size(const volatile void* memory);
}

namespace kit_runtime {
namespace {

/// Numbers nodes from 1 as they are first met. It is a hash table with chaining, in two arrays, as
/// std::unordered_map would double the time and memory that a large answer takes.
class NodeNumbers {
public:
    size_t size() const { return nodes_.size() - 1; }
    void* node(size_t number) const { return nodes_[number]; }

    uint32_t number_of(void* node) {
        if (!node) return 0;
        for (uint32_t each = bucket_of(node); each != 0; each = next_[each]) {
            if (nodes_[each] == node) return each;
        }
        nodes_.push_back(node);
        next_.push_back(0);
        if (size() > buckets_.size()) {
            buckets_.assign(4 * buckets_.size(), 0);
            for (uint32_t each = 1; each < size(); ++each) insert(each);
        }
        const auto number = static_cast<uint32_t>(size());
        insert(number);
        return number;
    }

private:
    /// Nodes that are neighbours in memory get neighbouring buckets, which spares cache misses.
    uint32_t& bucket_of(const void* node) {
        const auto address = reinterpret_cast<uintptr_t>(node);
        return buckets_[((address >> 5) + (address >> 15)) & (buckets_.size() - 1)];
    }
    void insert(uint32_t number) {
        next_[number] = std::exchange(bucket_of(nodes_[number]), number);
    }

    std::vector<void*> nodes_{nullptr};
    std::vector<uint32_t> next_{0};  ///< For each node, the next in its bucket.
    std::vector<uint32_t> buckets_ = std::vector<uint32_t>(64);
};

/// Writes a list without hashing its nodes. Writes nothing if Brent's method finds a cycle.
bool put_chain(const NodeAccess& access, void* first) {
    uint32_t count = 0;
    for (void *node = first, *milestone = nullptr; node; node = access.target(node, 0), ++count) {
        if (node == milestone) return false;
        if ((count & (count - 1)) == 0) milestone = node;
    }
    write(2 * count);
    void* node = first;
    for (uint32_t row = 1; row <= count; ++row, node = access.target(node, 0)) {
        const uint32_t cells[] = {static_cast<uint32_t>(access.value(node)),
                                  row < count ? row + 1 : 0};
        put(cells, sizeof cells);
    }
    return true;
}

/// Builds the nodes of a table, and returns them by their numbers.
std::vector<void*> take_table(const NodeAccess& access) {
    const size_t count = read<uint32_t>();
    const char* cells = take_in_place(count * sizeof(int));
    const auto cell = [&](size_t at) {
        int number = 0;
        std::memcpy(&number, cells + at * sizeof number, sizeof number);
        return number;
    };
    const size_t before_links = access.list_size ? 2 : 1;
    const auto links_at = [&](size_t at) {
        return access.list_size ? static_cast<size_t>(cell(at + 1)) : access.links;
    };
    std::vector<void*> nodes{nullptr};
    nodes.reserve(1 + count / (1 + access.links));
    for (size_t at = 0; at < count; at += before_links + links_at(at)) {
        nodes.push_back(access.make(cell(at)));
    }
    for (size_t at = 0, row = 1; at < count; ++row) {
        const size_t links = links_at(at);
        at += before_links;
        for (size_t link = 0; link < links; ++link) {
            access.set_target(nodes[row], link, nodes[cell(at++)]);
        }
    }
    return nodes;
}

NodeNumbers put_table(const NodeAccess& access, void* first) {
    char* const start = extend_reply(sizeof(uint32_t));
    NodeNumbers numbers;
    numbers.number_of(first);
    for (size_t row = 1; row <= numbers.size(); ++row) {
        void* const node = numbers.node(row);
        const size_t links = access.list_size ? access.list_size(node) : access.links;
        write(access.value(node));
        if (access.list_size) write(static_cast<uint32_t>(links));
        char* cells = extend_reply(links * sizeof(uint32_t));
        for (size_t link = 0; link < links; ++link) {
            const uint32_t target = numbers.number_of(access.target(node, link));
            std::memcpy(cells + link * sizeof target, &target, sizeof target);
        }
    }
    const auto count = static_cast<uint32_t>((extend_reply(0) - start) / sizeof(int) - 1);
    std::memcpy(start, &count, sizeof count);
    return numbers;
}

/// The nodes of the current input, by their numbers.
std::vector<void*> given_nodes;

}  // namespace

void* take_nodes(const NodeAccess& access) {
    const std::vector<void*> nodes = take_table(access);
    return nodes.size() > 1 ? nodes[1] : nullptr;
}

void put_nodes(const NodeAccess& access, void* first) {
    const bool is_chain = access.links == 1 && !access.list_size;
    if (!is_chain || !put_chain(access, first)) put_table(access, first);
}

void* take_given(const NodeAccess& access) {
    if (read<bool>()) given_nodes = take_table(access);
    return given_nodes[read<uint32_t>()];
}

void put_given(const NodeAccess& access) {
    put_nodes(access, given_nodes.size() > 1 ? given_nodes[1] : nullptr);
}

void put_copy(const NodeAccess& access, void* first) {
    char* const shared = extend_reply(1 + sizeof(int));
    std::memset(shared, 0, 1 + sizeof(int));
    NodeNumbers numbers = put_table(access, first);
    const size_t copies = numbers.size();
    for (size_t row = 1; row < given_nodes.size() && *shared == 0; ++row) {
        if (numbers.number_of(given_nodes[row]) > copies) continue;
        const int value = access.value(given_nodes[row]);
        *shared = 1;
        std::memcpy(shared + 1, &value, sizeof value);
    }
}

void put_chosen(const NodeAccess& access, void* node) {
    const auto found = std::find(given_nodes.begin(), given_nodes.end(), node);
    write(found == given_nodes.end() ? -1 : static_cast<int>(found - given_nodes.begin()));
    write(node ? access.value(node) : 0);
}

void inspect_nodes(const NodeAccess& access, void* first, size_t node_bytes) {
    if (!wants_leftovers()) return;
    NodeNumbers numbers;
    numbers.number_of(first);
    for (size_t row = 1; row <= numbers.size(); ++row) {
        void* const node = numbers.node(row);
        // Reading any other memory would be a fault, and not the solution's.
        if (!__sanitizer_get_ownership(node) || __sanitizer_get_allocated_size(node) < node_bytes) {
            return report_leftover(Leftover::DeletedNode);
        }
        for (size_t link = 0; link < access.links; ++link) {
            const size_t known = numbers.size();
            const uint32_t target = numbers.number_of(access.target(node, link));
            if (target != 0 && target <= known) return report_leftover(Leftover::NodeLinkedTwice);
        }
    }
}

}  // namespace kit_runtime
