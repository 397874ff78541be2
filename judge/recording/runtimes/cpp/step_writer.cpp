// Turns values into the tokens of recording/README.md. A solution's pointers may lead anywhere,
// and looking at them must not be what crashes it.

#include "step_writer.hpp"

#include <cxxabi.h>
#include <sys/mman.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <algorithm>
#include <charconv>
#include <cstring>
#include <map>

extern "C" {
[[gnu::weak]] void* __asan_region_is_poisoned(const void* start, size_t bytes);
[[gnu::weak]] int __sanitizer_get_ownership(const void* block);
[[gnu::weak]] size_t __sanitizer_get_allocated_size(const void* block);
}

namespace kit_runtime::record {
namespace {

struct Object {
    const void* place;
    const std::type_info* type;
    Show fields;
    size_t number;
};

struct OpenItems {
    size_t size;
    size_t written;
};

/// Larger than any container that fits in memory, so it was never constructed.
constexpr size_t garbage_size = size_t{1} << 31;
constexpr size_t most_nesting = 12;

std::string step;
char field_mark = 'v';
size_t items_left;
std::vector<OpenItems> open_containers;
std::map<std::pair<const void*, Show>, size_t> object_numbers;
std::vector<Object> reached;
std::vector<Object> reached_before;

void put_token(char mark, std::string_view text = "") {
    step += mark;
    for (const char letter : text) step += letter == token_end ? '?' : letter;
    step += token_end;
}

/// Whether it is the start of a block from `new` that is not yet freed. Only the sanitizer knows.
bool is_heap_block(const void* place) {
    return __sanitizer_get_ownership != nullptr && __sanitizer_get_ownership(place) != 0;
}

/// The system refuses to copy a byte that is not mapped. Its place on the tape is a spare one.
bool is_readable(const void* place, size_t bytes) {
    return syscall(SYS_pwrite64, tape_descriptor, place, 1, steps_offset - 1) == 1 &&
           is_alive(place, bytes);
}

void reach(const Object& object) {
    const auto is_it = [&](const Object& other) { return other.number == object.number; };
    if (std::none_of(reached.begin(), reached.end(), is_it)) reached.push_back(object);
}

std::string name_of(const std::type_info& type) {
    char* full = abi::__cxa_demangle(type.name(), nullptr, nullptr, nullptr);
    std::string name = full != nullptr ? full : type.name();
    std::free(full);
    name.resize(std::min(name.size(), name.find('<')));
    return name.substr(name.rfind(':') + 1);
}

}  // namespace

TapeHeader& tape() {
    static void* const memory =
        mmap(nullptr, tape_bytes, PROT_READ | PROT_WRITE, MAP_SHARED, tape_descriptor, 0);
    return *static_cast<TapeHeader*>(memory);
}

bool is_alive(const void* place, size_t bytes) {
    return __asan_region_is_poisoned == nullptr || !__asan_region_is_poisoned(place, bytes);
}

void start_step(char mark, unsigned line, size_t depth, const char* function) {
    step.clear();
    reached.clear();
    put_token(mark, std::to_string(line) + " " + std::to_string(depth) + " " + function);
}

void mark_fields(char mark) {
    field_mark = mark;
}

void put_name(char mark, const char* name) {
    put_token(mark, name);
    items_left = tape().all_items;
}

void finish_step() {
    mark_fields('v');
    auto earlier = reached_before.begin();
    for (size_t written = 0; written < tape().objects; ++written) {
        for (; written == reached.size() && earlier != reached_before.end(); ++earlier) {
            if (is_heap_block(earlier->place)) reach(*earlier);
        }
        if (written == reached.size()) break;
        const Object object = reached[written];
        put_token('o', std::to_string(object.number) + " " + name_of(*object.type));
        object.fields(object.place);
    }
    reached.resize(std::min<size_t>(reached.size(), tape().objects));
    reached_before = reached;

    const size_t start = steps_offset + tape().length;
    if (start + step.size() > tape_bytes) {
        tape().end = 0;
        return;
    }
    step.copy(reinterpret_cast<char*>(&tape()) + start, step.size());
    tape().length += step.size();
}

void put_hidden() {
    put_token('~');
}

void put_bool(const void* place) {
    const unsigned char byte = *static_cast<const unsigned char*>(place);
    put_token('#', byte == 0 ? "false" : byte == 1 ? "true" : "garbage");
}

void put_char(char letter) {
    const bool is_printable = letter >= ' ' && letter <= '~';
    put_token('#', is_printable ? std::string{'\'', letter, '\''} : std::to_string(letter));
}

void put_integer(__int128 number, bool is_signed) {
    const bool is_negative = is_signed && number < 0;
    auto rest = static_cast<unsigned __int128>(number);
    if (is_negative) rest = -rest;
    std::string digits;
    for (; rest > 0 || digits.empty(); rest /= 10) digits += static_cast<char>('0' + rest % 10);
    if (is_negative) digits += '-';
    std::reverse(digits.begin(), digits.end());
    put_token('#', digits);
}

void put_real(double number) {
    char digits[32];
    put_token('#', std::string(digits, std::to_chars(digits, digits + sizeof digits, number).ptr));
}

void put_string(const char* letters, size_t count) {
    const size_t shown = std::min<size_t>(count, tape().outer_items);
    if (count >= garbage_size || (count > 0 && !is_readable(letters, shown))) return put_hidden();
    put_token('"', std::to_string(count - shown) + " " + std::string(letters, letters + shown));
}

void put_object(const void* place, const std::type_info& type, Show fields) {
    const size_t number =
        object_numbers.try_emplace({place, fields}, object_numbers.size() + 1).first->second;
    reach({place, &type, fields, number});
    put_token('@', std::to_string(number));
}

void put_field(const char* name, const void* place, Show show) {
    put_name(field_mark, name);
    is_alive(place) ? show(place) : put_hidden();
}

void put_array(const void* first, size_t count, size_t item_bytes, Show item) {
    if (!open_items('[', count)) return;
    for (const char* place = static_cast<const char*>(first); takes_item(); place += item_bytes)
        item(place);
    close_items();
}

void put_pointer(const void* target, size_t bytes, size_t alignment, Show show, bool is_object) {
    if (target == nullptr) return put_token('#', "nullptr");
    if (reinterpret_cast<uintptr_t>(target) % alignment != 0 || !is_readable(target, bytes))
        return put_token('#', "invalid");
    const size_t count = is_heap_block(target) ? __sanitizer_get_allocated_size(target) / bytes : 1;
    if (count > 1 && !is_object) return put_array(target, count, bytes, show);
    show(target);
}

bool open_items(char mark, size_t size) {
    if (size >= garbage_size) {
        put_hidden();
        return false;
    }
    put_token(mark);
    open_containers.push_back({size, 0});
    return true;
}

bool takes_item() {
    OpenItems& items = open_containers.back();
    const size_t nesting = open_containers.size();
    const size_t most = nesting == 1             ? tape().outer_items
                        : nesting < most_nesting ? tape().inner_items
                                                 : 0;
    if (items.written == std::min(items.size, most) || items_left == 0) return false;
    ++items.written;
    --items_left;
    return true;
}

void close_items() {
    put_token(']', std::to_string(open_containers.back().size - open_containers.back().written));
    open_containers.pop_back();
}

}  // namespace kit_runtime::record
