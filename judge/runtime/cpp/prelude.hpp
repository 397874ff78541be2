#ifndef KIT_PRELUDE
#define KIT_PRELUDE

// What LeetCode gives every C++ solution, but for the node types. It is precompiled.

#include <bits/stdc++.h>

#include "call.hpp"

using namespace std;

#endif
