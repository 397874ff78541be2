#pragma once

#include <algorithm>
#include <functional>
#include <string_view>
#include <vector>

// The few range operations that C++20 makes long-winded.
namespace judge {

/// Whether one of `items` equals `wanted`, or has a `key` that does.
template <class Items, class Wanted, class Key = std::identity>
    requires(!std::is_convertible_v<const Items&, std::string_view>)
bool contains(const Items& items, const Wanted& wanted, Key key = {}) {
    return std::ranges::find(items, wanted, key) != std::end(items);
}

/// The first of `items` whose `key` equals `wanted`, or null.
template <class Items, class Wanted, class Key>
auto* find_by(Items& items, const Wanted& wanted, Key key) {
    const auto found = std::ranges::find(items, wanted, key);
    return found == std::end(items) ? nullptr : &*found;
}

/// What `function` makes of each of `items`.
template <class Items, class Function>
auto mapped(const Items& items, Function function) {
    std::vector<std::decay_t<decltype(std::invoke(function, *std::begin(items)))>> results;
    results.reserve(std::size(items));
    for (const auto& item : items) results.push_back(std::invoke(function, item));
    return results;
}

/// Those of `items` that pass `test`.
template <class Item, class Test>
std::vector<Item> filtered(std::vector<Item> items, const Test& test) {
    std::erase_if(items, [&](const Item& item) { return !std::invoke(test, item); });
    return items;
}

template <class Item, class More>
void append(std::vector<Item>& items, const More& more) {
    items.insert(items.end(), std::begin(more), std::end(more));
}

/// Adds `item` at the end, unless it is there already.
template <class Item>
void add_once(std::vector<Item>& items, const std::type_identity_t<Item>& item) {
    if (!contains(items, item)) items.push_back(item);
}

}  // namespace judge
