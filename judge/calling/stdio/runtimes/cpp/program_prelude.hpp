#ifndef KIT_PROGRAM_PRELUDE
#define KIT_PROGRAM_PRELUDE

// Precompiled for a program that includes the whole library itself.

#include <bits/stdc++.h>

#ifdef __clang__
#include "warm_up.hpp"
#endif

#endif
