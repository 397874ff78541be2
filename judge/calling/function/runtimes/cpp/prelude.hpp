#ifndef KIT_PRELUDE
#define KIT_PRELUDE

// What LeetCode gives every C++ solution, but for the node types. It is precompiled.

#include <bits/stdc++.h>

#include "call.hpp"

// g++ would instantiate it again for each solution.
#ifdef __clang__
#include "warm_up.hpp"
#endif

using namespace std;

#endif
