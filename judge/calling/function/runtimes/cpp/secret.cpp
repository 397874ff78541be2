// The argument from which a given function answers.

#include <stdexcept>

#include "call.hpp"

namespace kit_runtime {
namespace {

std::vector<std::vector<int>> secret;
long long secret_calls = 0;

}  // namespace

void take_secret() {
    secret = read<std::vector<std::vector<int>>>();
    secret_calls = 0;
}

int given::secret_length() {
    return secret.empty() ? 0 : static_cast<int>(secret[0].size());
}

int given::ask(int row, int column, const char* complaint) {
    ++secret_calls;
    if (static_cast<size_t>(row) < secret.size() &&
        static_cast<size_t>(column) < secret[row].size())
        return secret[row][column];
    const int fields[] = {row, column, secret_length()};
    std::string text = complaint;
    for (size_t at = 0; (at = text.find('{')) != std::string::npos;)
        text.replace(at, 3, std::to_string(fields[text[at + 1] - '0']));
    throw std::out_of_range(text);
}

void put_secret_calls() {
    write(secret_calls);
}

}  // namespace kit_runtime
