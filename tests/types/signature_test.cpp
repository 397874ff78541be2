#include "types/signature.hpp"

#include "harness/test_dir.hpp"

namespace judge::test {

TEST(Signature, ReadsLeetCodesSpellings) {
    const Method method =
        parse_method("ListNode *f(const std::vector<vector<long long> > &a, uint32_t n);");
    EXPECT_EQ(to_cpp(method), "ListNode* f(vector<vector<long long>>& a, unsigned n)");
}

TEST(Signature, RefusesWhatItCannotCall) {
    EXPECT_THAT(error_of([] { parse_method("Node* clone(Node* node)"); }),
                HasSubstr("say which with the key 'node'"));
    EXPECT_THAT(error_of([] { parse_method("int f(PolyNode* boss)"); }),
                HasSubstr("'PolyNode*' is not supported"));
    EXPECT_THAT(error_of([] { parse_method("int f(int)"); }), HasSubstr("a type and a name"));
    EXPECT_THAT(error_of([] { parse_method("int f(int a, int a)"); }), HasSubstr("two parameters"));
}

TEST(Signature, AnAnswerNamesAnArgumentThatCanChange) {
    Signature signature{parse_method("int f(int k, vector<int>& nums)")};
    set_answer(signature, "nums[:return]");
    EXPECT_EQ(signature.answer_arguments, std::vector<size_t>{1});
    EXPECT_TRUE(signature.answer_is_prefix);
    EXPECT_THAT(error_of([&] { set_answer(signature, "num"); }), HasSubstr("did you mean 'nums'"));
    EXPECT_THAT(error_of([&] { set_answer(signature, "k"); }), HasSubstr("cannot change"));
}

}  // namespace judge::test
