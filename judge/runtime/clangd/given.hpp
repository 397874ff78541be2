// All that the judge puts in front of a solution, a checker or a generator, for clangd to read.

#include "../cpp/kit.hpp"
#include "../cpp/list_node.hpp"
#include "../cpp/prelude.hpp"
#include "../cpp/tree_node.hpp"
