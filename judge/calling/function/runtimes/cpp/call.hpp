#ifndef KIT_CALL
#define KIT_CALL

// What the driver that follows a solution uses to take arguments and give its answer. As much as
// possible is compiled once, into the host, so that a solution compiles quickly.

#include <cstddef>
#include <cstdint>
#include <string>
#include <type_traits>
#include <vector>

namespace kit_runtime {

/// Starts or stops charging time to the solution. `result` is then known to be computed.
void resume();
void pause(const void* result = nullptr);

/// Says which call of a design problem runs: from 1, the constructor first, or 0 for none.
void enter_call(uint32_t number);
/// Reads how a round trip starts, and returns whether only a code follows.
bool only_decodes();

/// Memory for the solution's object, as `new` gives it on LeetCode. It is freed when the input is
/// finished.
void* object_memory(size_t size, size_t alignment);
void at_end_of_input(void* object, void (*destroy)(void*));

void take(void* bytes, size_t count);
void put(const void* bytes, size_t count);

/// Reads and writes one type in the form of worker/README.md. This one is for numbers, whose bytes
/// in memory are their bytes in the exchange.
template <class T>
struct Codec {
    static T read() {
        T number;
        take(&number, sizeof number);
        return number;
    }
    static void write(T number) { put(&number, sizeof number); }
};

// Not inline, so that the host's instances below spare a solution's compile the codecs.
template <class T>
T read() {
    return Codec<T>::read();
}
template <class T>
void write(const T& value) {
    Codec<T>::write(value);
}

template <>
struct Codec<bool> {
    static bool read() { return Codec<uint8_t>::read() != 0; }
    static void write(bool flag) { Codec<uint8_t>::write(flag ? 1 : 0); }
};

template <>
struct Codec<char> {
    /// A checker may be shown a Java or Python character, which must not wrap round to ASCII.
    static char read() {
        const uint32_t code = Codec<uint32_t>::read();
        return static_cast<char>(code > 0xFF ? 0xFF : code);
    }
    static void write(char letter) { Codec<uint32_t>::write(static_cast<unsigned char>(letter)); }
};

/// `IsPacked` says that the items can be copied as one block.
template <class Items, bool IsPacked>
struct SequenceCodec {
    using Item = typename Items::value_type;

    static Items read() {
        Items items(kit_runtime::read<uint32_t>(), Item());
        if constexpr (IsPacked) {
            take(items.data(), items.size() * sizeof(Item));
        } else {
            for (auto&& item : items) item = kit_runtime::read<Item>();
        }
        return items;
    }
    static void write(const Items& items) {
        kit_runtime::write(static_cast<uint32_t>(items.size()));
        if constexpr (IsPacked) {
            put(items.data(), items.size() * sizeof(Item));
        } else {
            for (const Item& item : items) kit_runtime::write(item);
        }
    }
};

template <>
struct Codec<std::string> : SequenceCodec<std::string, true> {};

template <class Item>
struct Codec<std::vector<Item>>
    : SequenceCodec<std::vector<Item>, std::is_arithmetic_v<Item> && (sizeof(Item) > 1)> {};

/// Lets the host build and walk the nodes of any class.
struct NodeAccess {
    size_t links;
    /// Null unless the only link is a list of nodes. Each of its items then counts as a link.
    size_t (*list_size)(void* node);
    void* (*make)(int value);
    int (*value)(void* node);
    void* (*target)(void* node, size_t link);
    void (*set_target)(void* node, size_t link, void* target);
};
void* take_nodes(const NodeAccess& access);
void put_nodes(const NodeAccess& access, void* first);
// The forms `given`, `copy` and `chosen` of worker/README.md.
void* take_given(const NodeAccess& access);
void put_given(const NodeAccess& access);
void put_copy(const NodeAccess& access, void* first);
void put_chosen(const NodeAccess& access, void* node);
/// Reports what would go wrong if the nodes that `first` leads to were now freed one by one.
void inspect_nodes(const NodeAccess& access, void* first, size_t node_bytes);

/// A node's value in a table is its `val`.
struct IntValue {
    template <class Node>
    static int get(const Node& node) {
        return node.val;
    }
    template <class Node>
    static void set(Node& node, int value) {
        node.val = value;
    }
};

/// It has a bit for each of these members, the first the lowest.
template <auto... Members>
struct Flags {
    template <class Node>
    static int get(const Node& node) {
        int value = 0;
        int bit = 0;
        ((value |= (is_set(node.*Members) ? 1 : 0) << bit++), ...);
        return value;
    }
    template <class Node>
    static void set(Node& node, int value) {
        int bit = 0;
        ((node.*Members = ((value >> bit++) & 1) != 0), ...);
    }
    /// A flag that means nothing may be unset, and to load it as a bool would be a fault.
    template <class Flag>
    static bool is_set(const Flag& flag) {
        const Flag zero{};
        return __builtin_memcmp(&flag, &zero, sizeof flag) != 0;
    }
};

/// The driver makes this the Codec of each `Node*` in the signature. `Value` is one of the two
/// above, and `Links` point to members.
template <class Node, class Value, auto... Links>
struct NodeCodec {
    static Node* read() { return static_cast<Node*>(take_nodes(access)); }
    static void write(Node* first) { put_nodes(access, first); }
    static Node* read_given() { return static_cast<Node*>(take_given(access)); }
    static std::vector<Node*> read_given_vector() {
        std::vector<Node*> nodes(kit_runtime::read<uint32_t>());
        for (Node*& node : nodes) node = read_given();
        return nodes;
    }
    static void write_given() { put_given(access); }
    static void write_copy(Node* first) { put_copy(access, first); }
    static void write_chosen(Node* node) { put_chosen(access, node); }
    static void inspect(Node* first) { inspect_nodes(access, first, sizeof(Node)); }

    static constexpr bool has_list =
        (!std::is_convertible_v<decltype(Links), Node * Node::*> && ...);

    /// Nodes come from `new` and are never freed here, because the solution may delete them.
    static void* make(int value) {
        Node* node = nullptr;
        if constexpr (std::is_constructible_v<Node, int>) {
            node = new Node(value);
        } else if constexpr (std::is_default_constructible_v<Node>) {
            node = new Node();
        } else if constexpr (has_list) {
            node = new Node(value, {});
        } else {
            node = new Node(value, (static_cast<void>(Links), nullptr)...);
        }
        Value::set(*node, value);
        return node;
    }
    /// A list grows to have this link.
    static Node*& field(void* node, size_t link) {
        if constexpr (has_list) {
            auto& list = (static_cast<Node*>(node)->*...->*Links);
            if (link == list.size()) list.push_back(nullptr);
            return list[link];
        } else {
            static constexpr Node* Node::* fields[] = {Links...};
            return static_cast<Node*>(node)->*fields[link];
        }
    }
    static size_t list_size(void* node) {
        if constexpr (has_list) return (static_cast<Node*>(node)->*...->*Links).size();
        return 0;
    }
    static int value(void* node) { return Value::get(*static_cast<Node*>(node)); }
    static void* target(void* node, size_t link) { return field(node, link); }
    static void set_target(void* node, size_t link, void* other) {
        field(node, link) = static_cast<Node*>(other);
    }
    static constexpr NodeAccess access{
        sizeof...(Links), has_list ? list_size : nullptr, make, value, target, set_target};
};

// For a given function. types/given_function.hpp describes what its body may use.
void take_secret();
void put_secret_calls();
namespace given {
int ask(int row, int column, const char* complaint);
int ask_or(int row, int column, int otherwise);
int secret_length();
std::vector<int> secret_sizes();
inline int compare(int left, int right) {
    return (left > right) - (left < right);
}
}  // namespace given

/// A string or vector that lives until the input is finished.
template <class T>
T& argument() {
    T* value = new T(read<T>());
    at_end_of_input(value, [](void* object) { delete static_cast<T*>(object); });
    return *value;
}

// The host defines KIT_INSTANCE as nothing, and so holds the code for these types.
#ifndef KIT_INSTANCE
#define KIT_INSTANCE extern
#endif
// NOLINTBEGIN(bugprone-macro-parentheses): the argument is a type.
#define KIT_SCALAR(T)                  \
    KIT_INSTANCE template T read<T>(); \
    KIT_INSTANCE template void write<T>(const T&);
#define KIT_CONTAINER(T)                    \
    KIT_INSTANCE template T& argument<T>(); \
    KIT_INSTANCE template void write<T>(const T&);
// NOLINTEND(bugprone-macro-parentheses)
KIT_SCALAR(uint32_t)
KIT_SCALAR(int)
KIT_SCALAR(long long)
KIT_SCALAR(double)
KIT_SCALAR(bool)
KIT_SCALAR(char)
KIT_CONTAINER(std::string)
KIT_CONTAINER(std::vector<int>)
KIT_CONTAINER(std::vector<std::string>)
KIT_CONTAINER(std::vector<std::vector<int>>)
KIT_CONTAINER(std::vector<std::vector<char>>)
#undef KIT_CONTAINER
#undef KIT_SCALAR
#undef KIT_INSTANCE

}  // namespace kit_runtime

#endif
