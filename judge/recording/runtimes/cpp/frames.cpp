// The stack of calls that are being recorded, with the variables that each has in scope.

#include <exception>
#include <span>

#include "step_writer.hpp"

namespace kit_runtime::record {
namespace {

struct Watch {
    const char* name = nullptr;  ///< Null where a jump has passed over the declaration.
    const void* place = nullptr;
    Show show = nullptr;
    /// Of an array: its bytes, those of its first row and so on, and at last those of an item.
    std::vector<size_t> sizes;
};

struct Call {
    const char* name;
    unsigned number;
    unsigned outer_number;
    size_t first_watch;
    const void* owner = nullptr;
    Show owner_fields = nullptr;
    unsigned line = 0;
    unsigned parameters = 0;
    bool has_returned = false;
};

/// Only the thread that loaded the solution is recorded.
thread_local bool is_recording;
std::vector<Call> calls;
std::vector<Watch> watches;
std::vector<Watch> globals;

void put_rows(const char* place, Show show, std::span<const size_t> sizes) {
    if (sizes.size() == 1) return show(place);
    if (!open_items('[', sizes[1] == 0 ? 0 : sizes[0] / sizes[1])) return;
    for (; takes_item(); place += sizes[1]) put_rows(place, show, sizes.subspan(1));
    close_items();
}

void put_watches(char mark, std::span<const Watch> some) {
    for (const Watch& watch : some) {
        if (watch.name == nullptr || !is_alive(watch.place)) continue;
        put_name(mark, watch.name);
        if (watch.sizes.empty()) {
            watch.show(watch.place);
        } else {
            put_rows(static_cast<const char*>(watch.place), watch.show, watch.sizes);
        }
    }
}

/// A lambda also sees what the nearest call of the function around it sees.
void put_variables(size_t index, char mark) {
    const Call& call = calls[index];
    for (size_t outer = index; call.outer_number != 0 && outer-- > 0;) {
        if (calls[outer].number != call.outer_number) continue;
        put_variables(outer, 's');
        break;
    }
    mark_fields('s');
    if (call.owner != nullptr && is_alive(call.owner)) call.owner_fields(call.owner);
    const size_t end = index + 1 < calls.size() ? calls[index + 1].first_watch : watches.size();
    put_watches(mark, std::span(watches).subspan(call.first_watch, end - call.first_watch));
}

void record_step(char mark, const void* result = nullptr, Show show = nullptr) {
    TapeHeader& header = tape();
    ++header.count;
    if (header.count > header.skip && header.count <= header.end) {
        is_recording = false;  // Reading a container of the solution's own runs its code.
        start_step(mark, calls.back().line, calls.size(), calls.back().name);
        put_watches('s', globals);
        put_variables(calls.size() - 1, 'v');
        if (result != nullptr) {
            put_name('=', "");
            show(result);
        }
        finish_step();
    }
    is_recording = header.count < header.most;
}

}  // namespace

Frame::Frame(const char* name, unsigned number, unsigned outer_number)
    : is_recorded_(is_recording) {
    if (is_recorded_) calls.push_back({name, number, outer_number, watches.size()});
}

Frame::~Frame() {
    if (!is_recorded_) return;
    // Its other variables are gone by now.
    watches.resize(calls.back().first_watch + calls.back().parameters);
    if (std::uncaught_exceptions() == 0) leave(nullptr, nullptr);
    watches.resize(calls.back().first_watch);
    calls.pop_back();
}

void Frame::set_owner(const void* object, Show fields) {
    if (!is_recorded_) return;
    calls.back().owner = object;
    calls.back().owner_fields = fields;
}

void Frame::watch(unsigned slot, const char* name, const void* place, Show show, size_t item_bytes,
                  std::initializer_list<size_t> sizes) {
    if (!is_recorded_ || !is_recording) return;
    watches.resize(calls.back().first_watch + slot);
    watches.push_back({name, place, show, sizes});
    if (item_bytes > 0) watches.back().sizes.push_back(item_bytes);
}

void Frame::kit_enter(unsigned line, unsigned parameters) {
    if (!is_recorded_) return;
    calls.back().line = line;
    calls.back().parameters = parameters;
    record_step('c');
}

void Frame::kit_step(unsigned line, unsigned variables) {
    if (!is_recorded_ || !is_recording) return;
    calls.back().line = line;
    watches.resize(calls.back().first_watch + variables);
    record_step('l');
}

void Frame::leave(const void* result, Show show) {
    if (!is_recorded_ || !is_recording || calls.back().has_returned) return;
    calls.back().has_returned = true;
    record_step('r', result, show);
}

void add_global(const char* name, const void* place, Show show) {
    globals.push_back({name, place, show, {}});
}

bool kit_start() {
    is_recording = true;
    return true;
}

}  // namespace kit_runtime::record
