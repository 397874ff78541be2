#include "targets/ordinary_words.hpp"

#include <set>

#include "targets/file_names.hpp"

namespace judge {
namespace {

constexpr std::string_view draft_words =
    "v p q ex hw lc leetcode problem question exercise task homework assignment lab my sol soln "
    "solution answer attempt try version final draft copy late submission resubmission main code";
constexpr std::string_view topic_words =
    "advanced algebra algo algorithm arithmetic array avl backtrack backtracking basic bfs binary "
    "bit bitmask bitwise bst bucket combinatorics concurrency conquer counting cycle data "
    "database deque design dfs dict dictionary digit dimensional disjoint divide dp ds dsa dsu "
    "dynamic enumeration fenwick find game geometry graph greedy grid hash hashing hashmap heap "
    "implementation interval kadane knapsack linear linked list ll logic manipulation map "
    "matching math mathematics matrices matrix memo memoization memoisation memoized merge "
    "monotonic node number order ordered palindrome path pattern permutation pointer prefix prime "
    "priority probability program programming queue range recursion recursive search searching "
    "segment sequence set shortest simulation slide sliding sort sorted sorting sql stack string "
    "structure subarray subsequence subset substring suffix sum sweep table tabulation technique "
    "theory topic topological traversal tree trie union vector window";
constexpr std::string_view technique_words =
    "alt alternative approach bad best better bottom broken brute bruteforce bug buggy builtin "
    "cache cached clean clever closed compact constant correct counter dijkstra down efficient "
    "exponential fail failing fast faster fib fibonacci first fix fixed force form formula good "
    "improved inplace iter iteration iterative lazy line liner log long loop memory method naive "
    "new nlogn off ok old one oneliner opt optimal optimised optimized original other pass "
    "passing place plain quadratic quick rec recurrence retry reverse right rolling second short "
    "simple slow smart space third three time top trick two up variant way wrong";
constexpr std::string_view language_words =
    "bash cc cplusplus cpp cs csharp cxx dart go golang java javascript js kotlin lang language "
    "php py python rb ruby rust scala script shell swift ts typescript";
constexpr std::string_view site_words =
    "amazon apple atcoder biweekly blind bloomberg challenge codeforces coding companies company "
    "competitive contest cp daily easy editor editorial en cn explore facebook geeksforgeeks gfg "
    "google grind hackerrank hard hot interview interviewbit lcci lcof lcp leet leetcoding "
    "leethub level lintcode medium meta microsoft mock neetcode offer plan potd practice practise "
    "prep preparation review revision sde sheet striver study top uber weekly";
constexpr std::string_view verdict_words =
    "ac accepted ce compile error exceeded failed internal limit mle output re rejected runtime "
    "solved tle unsolved wa";
constexpr std::string_view course_words =
    "am pm january february march april may june july august september october november december "
    "jan feb mar apr jun jul aug sep sept oct nov dec monday tuesday wednesday thursday friday "
    "spring summer autumn fall winter chapter class classroom course day exam grading handin "
    "instruction lecture lesson marking module month part period quiz roster round rubric section "
    "semester session term unit week year";
constexpr std::string_view place_words =
    "all and app archive asset backup bin build by com debug demo dev dist doc done download env "
    "etc example export extra file folder for from general image img in index info lib main marks "
    "master mine misc miscellaneous model more note of on org out own personal pkg project random "
    "readme ref reference release repo resource result sample scratch source src starter stuff "
    "target temp template test the till tmp to todo tool untitled using util venv wip with work "
    "workspace";

bool is_in_lists(std::string_view word) {
    static const auto words = [] {
        std::set<std::string_view> all;
        for (const auto list : {draft_words, topic_words, technique_words, language_words,
                                site_words, verdict_words, course_words, place_words})
            std::ranges::copy(split(list, ' '), std::inserter(all, all.end()));
        return all;
    }();
    return words.contains(word) ||
           (word.size() > 3 && word.ends_with('s') &&
            words.contains(word.substr(0, word.size() - 1))) ||
           (word.size() > 5 && word.ends_with("es") &&
            words.contains(word.substr(0, word.size() - 2)));
}

}  // namespace

bool is_ordinary_word(std::string_view word) {
    for (size_t cut = 3; cut + 3 <= word.size(); ++cut) {
        if (is_in_lists(word.substr(0, cut)) && is_in_lists(word.substr(cut))) return true;
    }
    return is_in_lists(word);
}

bool is_draft_word(std::string_view word) {
    return is_listed(word, draft_words);
}

bool is_sample_word(std::string_view word) {
    return is_listed(word,
                     "bad best broken buggy correct fast first good ok one other right second slow "
                     "third three two wrong");
}

}  // namespace judge
