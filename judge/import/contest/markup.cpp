#include "import/contest/markup.hpp"

#include <gumbo.h>

#include <memory>
#include <span>

#include "import/contest/patterns.hpp"
#include "import/statement/words.hpp"
#include "support/encoding.hpp"
#include "support/error.hpp"

namespace judge::contest {
namespace {

class PageReader {
public:
    std::string text_of(const GumboNode& node) {
        if (node.type == GUMBO_NODE_TEXT || node.type == GUMBO_NODE_WHITESPACE)
            return is_preformatted_ ? node.v.text.text : replace_all(node.v.text.text, "\n", " ");
        if (node.type != GUMBO_NODE_ELEMENT) return "";
        const std::string name = gumbo_normalized_tagname(node.v.element.tag);
        const std::string classes = attribute(node, "class");
        if (name == "script" && attribute(node, "type").starts_with("math/tex"))
            return "$" + inner_text(node) + "$";
        if (is_listed("katex", classes)) return "$" + annotation_of(node) + "$";
        if (is_listed(name, "script style head svg nav button select textarea footer") ||
            contains_any(classes, {"MathJax", "lang-ja", "btn", "input-output-copier"}))
            return "";
        if (name == "pre") return block_text(node);
        const std::string inner = inner_text(node);
        if (is_listed(name, "h1 h2 h3 h4") || is_listed("h2", classes) ||
            is_listed("section-title", classes) || classes == "title")
            return fmt::format("\n\n## {}\n\n", trim(inner));
        formulas_ += name == "var" ? 1 : 0;
        if (name == "var") return contains(inner, "$") ? inner : "$" + inner + "$";
        if (name == "code" || name == "tt" || classes == "tex-font-style-tt")
            return "`" + inner + "`";
        if (name == "sup" || name == "sub") return (name == "sup" ? "^{" : "_{") + inner + "}";
        if (name == "br") return "\n";
        if (name == "li") return fmt::format("\n- {}\n", trim(inner));
        if (is_preformatted_ && name == "div") return inner + "\n";
        if (classes == "property-title") return inner + " ";
        return is_listed(name, "p div section ul ol tr") ? fmt::format("\n\n{}\n\n", trim(inner))
                                                         : inner;
    }

private:
    static std::span<void* const> children(const GumboNode& node) {
        return {node.v.element.children.data, node.v.element.children.length};
    }

    static std::string attribute(const GumboNode& node, const char* name) {
        const GumboAttribute* found = gumbo_get_attribute(&node.v.element.attributes, name);
        return found ? found->value : "";
    }

    std::string inner_text(const GumboNode& node) {
        std::string text;
        for (const void* child : children(node))
            text += text_of(*static_cast<const GumboNode*>(child));
        return text;
    }

    /// The TeX that KaTeX keeps beside what it has drawn.
    std::string annotation_of(const GumboNode& node) {
        if (node.type != GUMBO_NODE_ELEMENT) return "";
        if (attribute(node, "encoding") == "application/x-tex") return inner_text(node);
        std::string text;
        for (const void* child : children(node))
            text += annotation_of(*static_cast<const GumboNode*>(child));
        return text;
    }

    std::string block_text(const GumboNode& node) {
        const int formulas = formulas_;
        is_preformatted_ = true;
        const std::string inner = inner_text(node);
        is_preformatted_ = false;
        if (formulas_ > formulas) return "\n\n> " + replace_all(trim(inner), "\n", "\n> ") + "\n\n";
        return fmt::format("\n\n```\n{}\n```\n\n",
                           inner.substr(0, inner.find_last_not_of('\n') + 1));
    }

    bool is_preformatted_ = false;
    int formulas_ = 0;
};

/// KaTeX's copy has `A \ni\n\n ` for a subscript, and `10 \n5\n ` for an exponent.
std::string with_scripts_joined(std::string_view copied) {
    const std::string text = replace_all(replace_all(copied, "\u200B", ""), "\u00A0", " ");
    const auto lines = split(text, '\n');
    std::string joined;
    for (size_t at = 0; at < lines.size(); ++at) {
        std::string line(lines[at]);
        const auto goes_on = [&](size_t next) {
            return next < lines.size() && lines[next].starts_with(' ');
        };
        while (line.size() > 1 && line.ends_with(' ') && at + 2 < lines.size() &&
               !lines[at + 1].empty() && lines[at + 1].size() < 24 && lines[at + 1] != "Copy") {
            const bool is_below = lines[at + 2].empty() && goes_on(at + 3);
            if (!is_below && !goes_on(at + 2)) break;
            line.pop_back();
            line += fmt::format("{}{{{}}}", is_below ? '_' : '^', lines[at + 1]);
            at += is_below ? 3 : 2;
            line += lines[at].substr(1);
        }
        joined += line + "\n";
    }
    return joined;
}

/// MathJax's copy ends a line after each formula.
std::string with_sentences_joined(std::string_view text) {
    std::string joined;
    for (const std::string_view line : split(text, '\n')) {
        const bool goes_on = joined.ends_with('\n') && !joined.ends_with("\n\n") &&
                             search(std::string(line), R"(^( \S|[),;.]( |$)|\)[,;.:]|-th))");
        const size_t last = joined.rfind('\n', joined.size() - 2) + 1;
        if (goes_on && search(joined.substr(last), R"([a-z]{2,} \S)")) joined.pop_back();
        joined += fmt::format("{}\n", line);
    }
    return joined;
}

/// Unicode has a slanted alphabet for formulas, whose h lies apart.
std::string with_upright_letters(std::string_view text) {
    constexpr char32_t slanted_a = 0x1D434;
    std::string plain;
    while (!text.empty()) {
        const bool is_near = text.starts_with("\xF0\x9D") && text.size() >= 4;
        const char32_t letter = is_near ? code_point_of(text.substr(0, 4)) - slanted_a : 52;
        plain += letter < 26 ? 'A' + letter : letter < 52 ? 'a' + letter - 26 : text[0];
        text.remove_prefix(letter < 52 ? 4 : 1);
    }
    return replace_all(plain, "ℎ", "h");
}

std::string formula_without_tex(std::string text) {
    constexpr std::pair<const char*, const char*> symbols[] = {
        {"dots$", "dots $"}, {"&lt;", "<"},   {"&gt;", ">"}, {"≤", "<="},    {"≦", "<="},
        {"⩽", "<="},         {"≥", ">="},     {"≧", ">="},   {"≠", "!="},    {"×", "*"},
        {"⋅", "*"},          {"·", "*"},      {"−", "-"},    {"…", "..."},   {"⋯", "..."},
        {"⋮", ":"},          {"∣", "|"},      {"∈", " in "}, {"∑", "\\sum"}, {"\u0338=", "!="},
        {"\uE020=", "!="},   {"$", ""},       {"**", ""},    {"～", "~"},    {"（", "("},
        {"）", ")"},         {"\u00A0", " "}, {"　", " "}};
    for (const auto& [symbol, plain] : symbols) text = replace_all(text, symbol, plain);
    if (!contains_any(text, {"\\", "<", "_", "^", "*"})) return text;
    constexpr std::pair<const char*, const char*> commands[] = {
        {R"(<s>.*?</s>|</?(span|br|b|i|em|strong|font|var|p)\b[^<>]*>)", ""},
        {R"((\d)(\\[, ] *| \\ )(?=\d{3}\b))", "$1"},
        {R"(\\(?:text)?color\{\w+\}\{([^{}]*)\})", "$1"},
        {R"(\\(hspace|color|phantom)\{[^}]*\}|\\(displaystyle|left|right|[Bb]ig[lr]?|limits)\b)",
         ""},
        {R"(\\(leqq?|le|leqslant)(?![a-z]))", " <= "},
        {R"(\\(geqq?|ge|geqslant)(?![a-z]))", " >= "},
        {R"(\\(neq?(?![a-z])|not *=))", " != "},
        {R"(\\lt(?![a-z]))", " < "},
        {R"(\\gt(?![a-z]))", " > "},
        {R"(\\[lc]?dots[bc]?(?![a-z])|\\[lc]?dots)", "..."},
        {R"(\\vdots)", ":"},
        {R"(\\(times|cdot)(?![a-z]))", "*"},
        {R"(\\([lr]?vert|mid)(?![a-z]) ?)", "|"},
        {R"(\\lbrace ?|\\\{)", "{"},
        {R"(\\rbrace|\\\})", "}"},
        {R"(\\(Rightarrow|implies|rightarrow|Longrightarrow))", " => "},
        {R"(\\not *\\in|\\notin)", " not in "},
        {R"(\\in(?![a-z]))", " in "},
        {R"(\\(math[a-z]+|text[a-z]*|operatorname|rm) *\{([^{}]*)\})", "$2"},
        {R"(\{\\(rm|it|tt) +([^{}]*)\})", "$2"},
        {R"(\\[dt]?frac *\{((?:[^{}]|\{[^{}]*\})*)\} *(?:\{([^{}]*)\}|(\w)))", "(($1)/($2$3))"},
        {R"(\\d?binom *\{([^{}]*)\} *\{([^{}]*)\})", "choose($1, $2)"},
        {R"(\\(min|max|gcd|sum)(?![a-z]))", " $1"},
        {R"(\\([%#_]))", "$1"},
        {R"(\\([,;:! ]|q?quad)|~)", " "},
        {R"( *([_^*]) *)", "$1"}};
    for (const auto& [command, plain] : commands) text = rewritten(text, command, plain);
    return text;
}

}  // namespace

std::string markdown_of_html(std::string_view html) {
    constexpr ptrdiff_t most_tags = 60'000;
    constexpr int most_depth = 1000;
    if (std::ranges::count(html, '<') > most_tags)
        fail("the statement has too many HTML tags; copy only the problem's description");
    GumboOptions options = kGumboDefaultOptions;
    options.max_errors = 0;
    const auto destroy = [&](GumboOutput* output) { gumbo_destroy_output(&options, output); };
    const std::unique_ptr<GumboOutput, decltype(destroy)> page(
        gumbo_parse_with_options(&options, html.data(), html.size()), destroy);
    std::vector<std::pair<const GumboNode*, int>> open{{page->root, 0}};
    while (!open.empty()) {
        const auto [node, depth] = open.back();
        open.pop_back();
        if (depth > most_depth) fail("the statement's HTML nests over {} deep", most_depth);
        if (node->type != GUMBO_NODE_ELEMENT) continue;
        for (const void* child :
             std::span(node->v.element.children.data, node->v.element.children.length))
            open.emplace_back(static_cast<const GumboNode*>(child), depth + 1);
    }
    return PageReader().text_of(*page->root);
}

std::string markdown_of_copy(std::string_view copied) {
    return with_sentences_joined(with_scripts_joined(with_upright_letters(copied)));
}

std::string without_tex(std::string_view line) {
    std::string plain;
    for (bool is_code = false; !line.empty(); is_code = !is_code) {
        const std::string part(take_field(line, '`'));
        if (!is_code) {
            plain += formula_without_tex(part);
            continue;
        }
        const std::string unescaped = replace_all(part, "&amp;", "&");
        plain += "`" + replace_all(replace_all(unescaped, "&lt;", "<"), "&gt;", ">") + "`";
    }
    return importing::single_spaced(plain);
}

}  // namespace judge::contest
