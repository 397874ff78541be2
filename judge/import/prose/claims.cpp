#include "import/prose/restatements.hpp"
#include "import/statement/words.hpp"

namespace judge::importing {

Strings claims_of(const std::string& sentence) {
    // A condition, a choice or a denial may reach across the joint.
    if (says(sentence, "if|when|where|unless|either|or|for|not|except|such that|i.e|e.g") ||
        opens_with(sentence, "no|there (is|are) no") || contains_any(sentence, {"\"", "' '"}))
        return {};
    std::string parted = sentence;
    for (const std::string_view joint : {".; ", "; ", ". ", ", and that ", " and that "})
        parted = replace_all(parted, joint, "\n");
    // A list of names has commas too, so a clause needs a verb on each side of its "and".
    constexpr std::string_view verbs =
        "is|are|will|has|have|contains|contain|consists|consist|<|>|==";
    Strings claims;
    for (std::string_view rest : split(parted, '\n')) {
        for (size_t at = 0; (at = rest.find(" and ", at)) != rest.npos;) {
            const std::string_view next = rest.substr(at + 5);
            if (!says(rest.substr(0, at), verbs) || !says(next, verbs) || opens_with(next, verbs)) {
                ++at;
                continue;
            }
            claims.emplace_back(rest.substr(0, at));
            rest = next;
            at = 0;
        }
        claims.emplace_back(rest);
    }
    return claims.size() > 1 ? claims : Strings();
}

}  // namespace judge::importing
