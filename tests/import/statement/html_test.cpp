#include "import/paste.hpp"
#include "import/statement/markup.hpp"

namespace judge::test {

using importing::from_html;

TEST(Html, BlocksAndItemsBecomeLines) {
    EXPECT_EQ(from_html("<h2>Top</h2><p>one\ntwo<br>three<ul><li>a<li>b</ul><pre>x\n y</pre>"),
              "# Top\n\none two\nthree\n\na\nb\n\nx\n y\n\n");
}

TEST(Html, EveryNamedCharacterIsKnown) {
    EXPECT_EQ(from_html("Gr&ouml;&szlig;e&nbsp;&isin; &#x3C;&#62;"), "Größe ∈ <>");
}

TEST(Html, ASuperscriptIsAPowerUnlessItEndsAnOrdinal) {
    EXPECT_EQ(from_html("10<sup>-5</sup>, 2<sup><i>n</i> - 1</sup>, k<sup>th</sup>"),
              "10^-5, 2^(n - 1), kth");
}

TEST(Html, TextThatOnlyLooksLikeATagStays) {
    EXPECT_EQ(from_html("<b>0<i<n</b>, a<b and c>d, vector<int>"),
              "0<i<n, a<b and c>d, vector<int>");
}

TEST(Html, CommentsScriptsAndStylesAreDropped) {
    EXPECT_EQ(from_html("a<!-- <p>x</p> --><script>if (i<b) {}</script><style>p {}</style>b"),
              "ab");
}

TEST(Html, DeepNestingIsReadOrRefused) {
    EXPECT_EQ(from_html(join(Strings(5'000, "<span>"), "") + "x"), "x");
    EXPECT_THAT(error_of([] { from_html(join(Strings(20'000, "<span>"), "")); }),
                HasSubstr("over 10,000 HTML tags"));
}

TEST(Html, AnUnknownTagIsHiddenIfItIsClosed) {
    EXPECT_EQ(from_html("<slanted>k</slanted> of set<peg>"), "k of set<peg>");
}

}  // namespace judge::test
