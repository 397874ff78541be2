// All that the judge puts in front of a solution, a checker or a generator, for clangd to read.

#include "kit.hpp"
#include "list_node.hpp"
#include "prelude.hpp"
#include "tree_node.hpp"
