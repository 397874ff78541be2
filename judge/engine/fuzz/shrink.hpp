#pragma once

#include "engine/fuzz/search.hpp"

namespace judge::fuzz {

/// Replaces a finding's failure with the smallest one of the same verdict that it can reach.
/// Every step of shrinking a TLE costs the whole time limit, so that ends at the deadline; other
/// failures get a few seconds beyond it.
void shrink_finding(Entrant& entrant, Finding& finding, const Context& context);

}  // namespace judge::fuzz
