#pragma once

// What the solutions in the harnesses use of LeetCode's prelude.

#include <algorithm>
#include <array>
#include <bitset>
#include <climits>
#include <cstdint>
#include <list>
#include <map>
#include <optional>
#include <queue>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

#include "judge/calling/function/runtimes/cpp/tree_node.hpp"

namespace harness {
using namespace std;
}
