#ifndef KIT_WARM_UP
#define KIT_WARM_UP

// Uses the containers that solutions use most. None of this ever runs, but clang keeps the
// instantiations in the precompiled prelude, and so spares each solution's compile that work.
//
// Only built-in types appear, and pairs are neither hashed nor compared, so a solution can still
// specialise what it may specialise on LeetCode.

#include <algorithm>
#include <map>
#include <queue>
#include <set>
#include <stack>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

namespace kit_runtime {

template <class Item>
void use_vector(const Item& item) {
    std::vector<Item> sized(1);
    const std::vector<Item> filled(1, item);
    std::vector<Item> items{item};
    std::vector<Item> copy(items);
    copy = filled;
    sized = std::move(copy);
    items.push_back(item);
    items.push_back(Item());
    items.resize(items.size());
    items.resize(1, items.back());
    items.assign(1, items[0]);
    for (auto&& each : items) each = filled[0];
    if (!items.empty()) items.pop_back();
}

template <class Map>
void use_map(const typename Map::key_type& key) {
    Map map;
    map[key] = map[typename Map::key_type()];
    const auto found = map.find(key);
    if (found != map.end() && !(found == map.end()) && map.count(key) > 0) map[key] = found->second;
    for (auto& entry : map) entry.second = {};
    map.erase(key);
}

template <class Set>
void use_set(int key) {
    Set set;
    set.insert(key);
    if (set.count(key) > 0 && set.find(key) != set.end()) set.erase(*set.begin());
}

template <class Adaptor>
void use_adaptor(int item) {
    Adaptor adaptor;
    adaptor.push(item);
    adaptor.push(item + 1);
    if (!adaptor.empty()) adaptor.pop();
}

inline void warm_up(std::vector<int>& numbers, const std::string& text) {
    use_vector(0);
    use_vector(0LL);
    use_vector(false);
    use_vector('a');
    use_vector(text + text.substr(1) + text[0]);
    use_vector(numbers);
    use_vector(std::pair(0, 0));
    use_map<std::map<int, int>>(0);
    use_map<std::map<int, bool>>(0);
    use_map<std::unordered_map<int, int>>(0);
    use_map<std::unordered_map<int, bool>>(0);
    use_map<std::unordered_map<char, int>>('a');
    use_map<std::unordered_map<std::string, int>>(text);
    use_set<std::set<int>>(0);
    use_set<std::unordered_set<int>>(0);
    use_adaptor<std::queue<int>>(0);
    use_adaptor<std::stack<int>>(0);
    use_adaptor<std::priority_queue<int>>(0);
    std::sort(numbers.begin(), numbers.end());
    std::reverse(numbers.begin(), numbers.end());
}

}  // namespace kit_runtime

#endif
