#include "types/type.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <set>

#include "harness/test_dir.hpp"
#include "harness/values.hpp"
#include "types/parse.hpp"

namespace judge::test {

RC_GTEST_PROP(Types, AreReadBackFromTheirCppSpelling, ()) {
    const Type type = *any_type();
    RC_ASSERT(parse_type(to_cpp(type), type.base) == type);
}

TEST(Types, EachHasItsOwnNameAndASpellingInEveryLanguage) {
    std::set<std::string_view> names;
    for (const Type::Base base : base_types()) {
        EXPECT_TRUE(names.insert(base->name).second) << base->name;
        for (const TypeSpelling& spelling : {base->java, base->python}) {
            EXPECT_FALSE(spelling.name.empty() || spelling.placeholder.empty()) << base->name;
        }
    }
}

TEST(Types, ADescriptorNamesANodesLinks) {
    EXPECT_EQ(to_descriptor(parse_type("vector<vector<long long>>")), "long[][]");
    EXPECT_EQ(to_descriptor(parse_type("vector<TreeNode*>")), "TreeNode(left,right)[]");
}

}  // namespace judge::test
