#include <gumbo.h>

#include <algorithm>
#include <memory>
#include <set>
#include <span>

#include "import/statement/markup.hpp"
#include "import/statement/words.hpp"
#include "support/error.hpp"
#include "types/cursor.hpp"

namespace judge::importing {
namespace {

/// Gumbo's time is quadratic in the depth of nesting, and its stack linear.
constexpr size_t max_tags = 10'000;

/// The names that have a closing tag. A browser hides such a tag even if HTML does not define it.
std::set<std::string_view> closed_names(std::string_view html) {
    std::set<std::string_view> names;
    for (size_t at = 0; (at = html.find("</", at)) != html.npos; at += 2) {
        Cursor cursor(html.substr(at + 2));
        const std::string_view name = cursor.take_name();
        if (!name.empty() && name == lower(name) && cursor.take(">")) names.insert(name);
    }
    return names;
}

/// Whether `text`, which follows a `<`, is the rest of a tag or a comment. In "a<b and c>d" it is
/// not: attributes have values.
bool is_tag(std::string_view text, const std::set<std::string_view>& closed) {
    Cursor cursor(text);
    if (cursor.take("!")) return true;
    cursor.take("/");
    const std::string name(cursor.take_name());
    const std::string_view rest = cursor.rest();
    const size_t end = rest.find_first_of("<>");
    if (end == rest.npos || rest[end] != '>') return false;
    const std::string_view attributes = trim(rest.substr(0, end));
    const bool has_attributes = contains(attributes, "=") && trim(rest.substr(0, 1)).empty();
    return (gumbo_tag_enum(name.c_str()) != GUMBO_TAG_UNKNOWN || closed.contains(name)) &&
           (attributes.empty() || attributes == "/" || has_attributes);
}

/// Markdown mixes tags with relations such as "i<n", which an HTML parser would take for tags.
std::string with_relations_escaped(std::string_view html) {
    std::string escaped;
    size_t tags = 0;
    const std::set<std::string_view> closed = closed_names(html);
    for (size_t at = 0; at < html.size(); ++at) {
        const bool opens_tag = html[at] == '<' && is_tag(html.substr(at + 1), closed);
        escaped += html[at] == '<' && !opens_tag ? "&lt;" : html.substr(at, 1);
        if (opens_tag && ++tags > max_tags) {
            fail("the statement has over {} HTML tags; copy only the problem's description",
                 with_commas(max_tags));
        }
    }
    return escaped;
}

/// Ends `text` as the edge of the element `name` requires: with a blank line, or a line end.
void break_line(std::string& text, std::string_view name) {
    const bool is_block = is_phrase(name, "p|pre|ul|ol|table|blockquote|hr|h1|h2|h3|h4|h5|h6");
    if (!is_block && !is_phrase(name, "li|div|tr|section|article|details|summary|dt|dd")) return;
    while (text.ends_with(' ')) text.pop_back();
    while (!text.empty() && !text.ends_with(is_block ? "\n\n" : "\n")) text += '\n';
}

/// "^5" or "^(n - 1)" for the text of a <sup>. An ordinal's ending stays as it is.
std::string as_exponent(const std::string& raised) {
    const std::string power(trim(replace_all(raised, "\u200B", "")));
    if (power.empty() || is_phrase(power, "st|nd|rd|th")) return raised;
    const bool is_simple = std::all_of(power.begin() + 1, power.end(), is_word_char);
    return (is_simple ? "^" + power : "^(" + power + ")") + (raised.ends_with(' ') ? " " : "");
}

std::span<void* const> children_of(const GumboNode& node) {
    return {node.v.element.children.data, node.v.element.children.length};
}

bool is_panel(const GumboNode& node) {
    return node.type == GUMBO_NODE_ELEMENT &&
           is_phrase(gumbo_normalized_tagname(node.v.element.tag), "div|button|ul|table|section");
}

/// Whether it has text that lies in no panel.
bool has_own_text(const GumboNode& node) {
    if (node.type != GUMBO_NODE_ELEMENT) return node.type == GUMBO_NODE_TEXT;
    return !is_panel(node) && std::ranges::any_of(children_of(node), [](const void* child) {
        return has_own_text(*static_cast<const GumboNode*>(child));
    });
}

/// Browser add-ons put panels, such as a row of company tags, inside the page's title.
bool is_added_to_title(const GumboNode& node) {
    if (!is_panel(node)) return false;
    for (const GumboNode* outer = node.parent;
         outer->type == GUMBO_NODE_ELEMENT && !is_panel(*outer); outer = outer->parent) {
        if (is_phrase(gumbo_normalized_tagname(outer->v.element.tag), "h1|h2|h3|h4"))
            return has_own_text(*outer);
    }
    return false;
}

/// If the text `wraps`, as in a paragraph or a list, a line end in the source is only a space.
void append_node(std::string& text, const GumboNode& node, bool wraps) {
    if (node.type == GUMBO_NODE_TEXT || node.type == GUMBO_NODE_WHITESPACE) {
        for (const char byte : replace_all(node.v.text.text, "\u00A0", " ")) {
            const bool is_space = wraps && (byte == '\n' || byte == '\t');
            if (!is_space) text += byte;
            if (is_space && !text.ends_with('\n') && !text.ends_with(' ')) text += ' ';
        }
    }
    if (node.type != GUMBO_NODE_ELEMENT || is_added_to_title(node)) return;
    const std::string_view name = gumbo_normalized_tagname(node.v.element.tag);
    if (is_phrase(name, "script|style|title|svg")) return;
    break_line(text, name);
    if (is_phrase(name, "h1|h2|h3|h4")) text += "# ";
    wraps = name != "pre" && (wraps || is_phrase(name, "p|ul|ol"));
    std::string raised;
    for (const void* child : children_of(node)) {
        append_node(name == "sup" ? raised : text, *static_cast<const GumboNode*>(child), wraps);
    }
    if (name == "sup") text += as_exponent(raised);
    if (name == "br") text += '\n';
    if (name == "td" || name == "th") text += ' ';
    break_line(text, name);
}

}  // namespace

std::string from_html(std::string_view html) {
    const std::string source = with_relations_escaped(html);
    GumboOptions options = kGumboDefaultOptions;
    options.max_errors = 0;
    const auto destroy = [&](GumboOutput* output) { gumbo_destroy_output(&options, output); };
    const std::unique_ptr<GumboOutput, decltype(destroy)> page(
        gumbo_parse_with_options(&options, source.data(), source.size()), destroy);
    std::string text;
    append_node(text, *page->root, false);
    return text;
}

}  // namespace judge::importing
