// What an instrumented solution calls, as recording/README.md describes. It stands before the
// solution, after the prelude. Only what depends on a type is here, so that it compiles quickly.

#ifndef KIT_RECORD
#define KIT_RECORD

#include <bitset>
#include <queue>
#include <stack>
#include <string>
#include <string_view>
#include <tuple>
#include <typeinfo>

// It reads what may never have been set.
#define KIT_UNCHECKED __attribute__((no_sanitize("address", "undefined")))

namespace kit_runtime::record {

/// Writes the value at an address.
using Show = void (*)(const void* place);

void put_hidden();
void put_bool(const void* place);
void put_char(char letter);
void put_integer(__int128 number, bool is_signed);
void put_real(double number);
void put_string(const char* letters, size_t count);
void put_object(const void* place, const std::type_info& type, Show fields);
void put_field(const char* name, const void* place, Show show);
void put_array(const void* first, size_t count, size_t item_bytes, Show item);
/// Writes an object, or as many items as the pointer is known to lead to.
void put_pointer(const void* target, size_t bytes, size_t alignment, Show show, bool is_object);

/// Starts a container. Returns false if its size is garbage, and it was written as hidden.
bool open_items(char mark, size_t size);
/// Whether one more item is to be written.
bool takes_item();
void close_items();

/// The instrumenter gives this member to each class that has variables.
template <class T>
concept HasFields = requires(const T& object) { object.kit_fields(); };

template <class T>
void show_fields(const void* place) {
    static_cast<const T*>(place)->kit_fields();
}

/// Reaches the container inside a stack or a queue.
template <class Adaptor>
struct Opened : Adaptor {
    static constexpr auto container = &Opened::c;
};

template <class T>
inline constexpr bool is_bitset = false;
template <size_t Size>
inline constexpr bool is_bitset<std::bitset<Size>> = true;

template <class T>
KIT_UNCHECKED void show(const void* place);

template <class T>
KIT_UNCHECKED void show_value(const T& value) {
    show<T>(const_cast<const std::remove_cv_t<T>*>(__builtin_addressof(value)));
}

template <class T>
KIT_UNCHECKED void show_container(const T& items) {
    constexpr bool is_map = requires { typename T::mapped_type; };
    constexpr bool is_set = requires { typename T::key_type; };
    if (!open_items(is_map ? ':' : is_set ? '{' : '[', items.size())) return;
    for (auto item = items.begin(); takes_item(); ++item) {
        if constexpr (is_map) {
            show_value((*item).first);
            show_value((*item).second);
        } else {
            show_value(*item);
        }
    }
    close_items();
}

template <class T>
KIT_UNCHECKED void show(const void* place) {
    using Plain = std::remove_cv_t<T>;
    const Plain& value = *static_cast<const Plain*>(place);
    if constexpr (std::is_same_v<Plain, bool>) {
        put_bool(place);
    } else if constexpr (std::is_same_v<Plain, char>) {
        put_char(value);
    } else if constexpr (std::is_integral_v<Plain> || std::is_enum_v<Plain>) {
        put_integer(static_cast<__int128>(value), !std::is_unsigned_v<Plain>);
    } else if constexpr (std::is_floating_point_v<Plain>) {
        put_real(static_cast<double>(value));
    } else if constexpr (std::is_same_v<Plain, std::string> ||
                         std::is_same_v<Plain, std::string_view>) {
        put_string(value.data(), value.size());
    } else if constexpr (std::is_bounded_array_v<Plain>) {
        put_array(place, std::extent_v<Plain>, sizeof value[0], show<std::remove_extent_t<Plain>>);
    } else if constexpr (std::is_pointer_v<Plain>) {
        using Target = std::remove_cv_t<std::remove_pointer_t<Plain>>;
        if constexpr (std::is_object_v<Target> && requires { sizeof(Target); }) {
            put_pointer(value, sizeof(Target), alignof(Target), show<Target>, HasFields<Target>);
        } else {
            put_hidden();
        }
    } else if constexpr (HasFields<Plain>) {
        put_object(place, typeid(Plain), show_fields<Plain>);
    } else if constexpr (is_bitset<Plain>) {
        open_items('[', value.size());
        for (size_t bit = 0; takes_item(); ++bit) put_integer(value[bit] ? 1 : 0, true);
        close_items();
    } else if constexpr (requires { value.size() + (value.begin() == value.end()); }) {
        show_container(value);
    } else if constexpr (requires { typename Plain::container_type; }) {
        show_value(value.*Opened<Plain>::container);
    } else if constexpr (requires { std::tuple_size<Plain>::value; }) {
        open_items('(', std::tuple_size<Plain>::value);
        [&]<size_t... At>(std::index_sequence<At...>) {
            ((takes_item() ? show_value(std::get<At>(value)) : void()), ...);
        }(std::make_index_sequence<std::tuple_size<Plain>::value>());
        close_items();
    } else if constexpr (requires(typename Plain::element_type* target) { target = value.get(); }) {
        show_value(value.get());
    } else if constexpr (requires { value.value_or(*value); }) {
        value ? show_value(*value) : show_value(static_cast<const char*>(nullptr));
    } else {
        put_hidden();
    }
}

void add_global(const char* name, const void* place, Show show);

/// One call of a function. These names are ones that no macro of a solution would have.
class Frame {
public:
    /// Functions are numbered, and a lambda also gives the number of the function around it.
    Frame(const char* name, unsigned number, unsigned outer_number);
    Frame(const Frame&) = delete;
    Frame& operator=(const Frame&) = delete;
    ~Frame();

    template <class T>
    void kit_owner(const T* object) {
        if constexpr (HasFields<T>) set_owner(object, show_fields<T>);
    }
    /// Variables in scope are numbered from 0.
    template <class T>
    void kit_watch(unsigned slot, const char* name, T& variable) {
        if constexpr (std::is_object_v<T> && !std::is_volatile_v<T>)
            watch(slot, name, __builtin_addressof(variable), show<std::remove_cv_t<T>>, 0, {});
    }
    /// `sizes` are the bytes of the array, of its first row, and so on.
    template <class T>
    void kit_watch(unsigned slot, const char* name, const T* first,
                   std::initializer_list<size_t> sizes) {
        watch(slot, name, first, show<T>, sizeof(T), sizes);
    }

    void kit_enter(unsigned line, unsigned parameters);
    void kit_step(unsigned line, unsigned variables);
    template <class T>
    void kit_return(const T& result) {
        leave(__builtin_addressof(result), show<T>);
    }
    /// For `return frame, result;`, which is also right if the result is void.
    template <class T>
    T operator,(T result) {
        kit_return(result);
        return result;
    }

private:
    void set_owner(const void* object, Show fields);
    void watch(unsigned slot, const char* name, const void* place, Show show, size_t item_bytes,
               std::initializer_list<size_t> sizes);
    void leave(const void* result, Show show);

    bool is_recorded_;
};

template <class T>
void kit_field(const char* name, const T& member) {
    if constexpr (!std::is_volatile_v<T>) put_field(name, __builtin_addressof(member), show<T>);
}

template <class T>
bool kit_global(const char* name, T& variable) {
    if constexpr (std::is_object_v<T> && !std::is_volatile_v<T>)
        add_global(name, __builtin_addressof(variable), show<std::remove_cv_t<T>>);
    return true;
}

/// What ran before this, on loading, is not recorded.
bool kit_start();

}  // namespace kit_runtime::record

#endif
