// Reads any text as a declaration and its constraint lines, and makes and shrinks inputs for them.
// Lines that start with "method " make it a design problem.

#include <cstdint>
#include <cstdlib>
#include <string_view>

#include "generate/generator.hpp"
#include "support/error.hpp"

namespace {

constexpr size_t max_lines = 12;
constexpr size_t max_elements = 200;

void exercise(std::string_view text) {
    const auto pieces = judge::split(text, '\n');
    if (pieces.size() > max_lines) return;
    judge::Signature signature{judge::parse_method(pieces[0])};
    judge::Strings lines;
    for (size_t at = 1; at < pieces.size(); ++at) {
        if (pieces[at].starts_with("method ")) {
            signature.methods.push_back(judge::parse_method(pieces[at].substr(7)));
        } else {
            lines.emplace_back(pieces[at]);
        }
    }
    const judge::Constraints constraints(signature, lines);
    const judge::Generator generator(signature, constraints, max_elements);
    // Lines may demand more than the cap, and inputs that large are only slow.
    if (generator.elements_at(judge::Generator::full_size) > 2 * max_elements) return;
    const auto check = [&](const judge::Input& input) {
        if (constraints.violation(input)) std::abort();
    };
    check(generator.with_scale(text.size(), 5));
    const judge::Input input = generator.sample(text.size(), 40, 1)[0];
    check(input);
    size_t steps = 0;
    const auto fails = [&](const judge::Input& smaller) {
        check(smaller);
        return steps % 2 == 0;
    };
    check(generator.shrink(input, fails, [&] { return ++steps > 150; }));
}

}  // namespace

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    try {
        exercise({reinterpret_cast<const char*>(data), size});
    } catch (const judge::Error&) {
        return 0;
    }
    return 0;
}
