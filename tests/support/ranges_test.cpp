#include "support/ranges.hpp"

#include <gtest/gtest.h>

#include "support/strings.hpp"

namespace judge {
namespace {

struct Town {
    std::string name;
    int size = 0;
};

TEST(Ranges, ItemsAreFoundByValueOrByKey) {
    const std::vector<Town> towns{{"Ash", 3}, {"Elm", 5}, {"Oak", 5}};
    EXPECT_TRUE(contains(towns, "Elm", &Town::name));
    EXPECT_FALSE(contains(Strings{"Ash"}, "As"));
    EXPECT_EQ(find_by(towns, 5, &Town::size), &towns[1]);
    EXPECT_EQ(find_by(towns, 4, &Town::size), nullptr);
}

TEST(Ranges, NewListsKeepTheOrder) {
    const std::vector<Town> towns{{"Oak", 5}, {"Ash", 3}, {"Elm", 5}};
    const auto is_large = [](const Town& town) { return town.size > 3; };
    Strings names = mapped(filtered(towns, is_large), &Town::name);
    add_once(names, "Oak");
    add_once(names, "Fir");
    append(names, Strings{"Oak"});
    EXPECT_EQ(names, (Strings{"Oak", "Elm", "Fir", "Oak"}));
}

TEST(WordLists, OnlyWholeWordsAreListed) {
    EXPECT_TRUE(is_listed("elm", "ash elm"));
    EXPECT_TRUE(is_listed("ash", " ash elm "));
    for (const char* other : {"", "el", "ash elm"}) EXPECT_FALSE(is_listed(other, " ash elm "));
    EXPECT_EQ(split_words(" ash  elm "), (Strings{"ash", "elm"}));
}

TEST(Fields, TheLastOneNeedsNoSeparator) {
    std::string_view text = "a,,b";
    for (const char* field : {"a", "", "b", ""}) EXPECT_EQ(take_field(text, ','), field);
    EXPECT_EQ(text_between("x=1;y=2", "x=", ";"), "1");
    EXPECT_EQ(text_between("x=1;y=2", "y=", ";"), "2");
    EXPECT_FALSE(text_between("x=1;y=2", "z=", ";"));
}

}  // namespace
}  // namespace judge
