// Stands in for libFuzzer's main: gives the fuzzer each file of a folder once.

#include <cstdint>

#include "support/files.hpp"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size);

int main(int argc, char** argv) {  // NOLINT(bugprone-exception-escape): that is a finding.
    if (argc != 2) return 2;
    const auto seeds = judge::list_folder(argv[1]);
    for (const auto& seed : seeds) {
        const std::string bytes = judge::read_file(seed);
        LLVMFuzzerTestOneInput(reinterpret_cast<const uint8_t*>(bytes.data()), bytes.size());
    }
    return seeds.empty() ? 1 : 0;
}
