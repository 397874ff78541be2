#pragma once

#include "support/strings.hpp"

namespace judge::importing {

/// Short hashes of a statement's sentences, by which a correction knows the text that it was
/// written for without holding it. The examples have none.
struct Fingerprints {
    Strings settles;  ///< Of the lines that the importer cannot enforce.
    Strings asks;     ///< Of the sentences that say what to return.
    Strings rest;

    Strings all() const { return settles + asks + rest; }
};

}  // namespace judge::importing
