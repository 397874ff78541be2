// "x fits in a 32-bit integer".

#include <cmath>

#include "constraints/kinds/common.hpp"

namespace judge::rules {
namespace {

std::optional<Rules> read_width(Reader& reader, const Expr& number) {
    TokenStream& words = reader.words;
    if (number.is_container() ||
        !words.accept("(fit|fits) (in|into|within|inside|on) [a] [standard] [signed]") ||
        !words.sees("32|64"))
        return std::nullopt;
    const Real limit = std::ldexp(Real{1}, static_cast<int>(words.next().number) - 1);
    if (!words.accept("[-] ((bit|bits) [signed] (integer|int)|bits)")) return std::nullopt;
    return Rules{relation(constant(-limit), Op::LessEqual, number),
                 relation(number, Op::Less, constant(limit))};
}

}  // namespace

extern constexpr Kind width_kind{.predicate = read_width};

}  // namespace judge::rules
