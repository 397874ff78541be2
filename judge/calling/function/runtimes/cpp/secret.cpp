// The argument from which a given function answers.

#include <stdexcept>

#include "call.hpp"

namespace kit_runtime {
namespace {

std::vector<std::vector<int>> secret;
long long secret_calls = 0;

bool is_in_secret(int row, int column) {
    return static_cast<size_t>(row) < secret.size() &&
           static_cast<size_t>(column) < secret[row].size();
}

}  // namespace

void take_secret() {
    secret = read<std::vector<std::vector<int>>>();
    secret_calls = 0;
}

int given::secret_length() {
    return secret.empty() ? 0 : static_cast<int>(secret[0].size());
}

std::vector<int> given::secret_sizes() {
    return {static_cast<int>(secret.size()), secret_length()};
}

int given::ask_or(int row, int column, int otherwise) {
    ++secret_calls;
    return is_in_secret(row, column) ? secret[row][column] : otherwise;
}

int given::ask(int row, int column, const char* complaint) {
    if (is_in_secret(row, column)) return ask_or(row, column, 0);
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
