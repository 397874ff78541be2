#include "support/audience.hpp"

#include <cstdlib>

namespace judge {
namespace {

constexpr const char* page_variable = "JUDGE_SPEAKS_TO_PAGE";

}  // namespace

void speak_to_page() {
    setenv(page_variable, "1", 1);
}

bool speaks_to_page() {
    return std::getenv(page_variable) != nullptr;
}

std::string advice(std::string in_terminal, std::string on_page) {
    return std::move(speaks_to_page() ? on_page : in_terminal);
}

}  // namespace judge
