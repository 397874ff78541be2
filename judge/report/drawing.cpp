#include "report/drawing.hpp"

#include <algorithm>
#include <array>

#include "support/strings.hpp"

namespace judge {
namespace {

constexpr size_t widest_picture = 66;
constexpr size_t tallest_picture = 16;

std::string framed_picture(Strings lines) {
    if (lines.size() < 2 || lines.size() > tallest_picture) return "";
    for (std::string& line : lines) {
        line.erase(line.find_last_not_of(' ') + 1);
        if (line.size() > widest_picture) return "";
    }
    return join(lines, "\n");
}

/// Gives each node columns of its own, in order, so that no two can overlap.
class TreePicture {
public:
    explicit TreePicture(const Value::List& level_order) : values_(level_order) {
        children_.resize(values_.size());
        size_t next = 1;
        for (size_t node = 0; node < values_.size(); ++node) {
            if (values_[node].is_null()) continue;
            for (size_t& child : children_[node]) {
                if (next < values_.size() && !values_[next].is_null()) child = next;
                ++next;
            }
        }
        place(0, 0);
    }

    const Strings& lines() const { return lines_; }

private:
    /// Draws a subtree, and returns the column of the middle of its root.
    size_t place(size_t node, size_t row) {
        const auto [left, right] = children_[node];
        const size_t left_middle = left > 0 ? place(left, row + 2) : 0;
        const std::string label = to_text(values_[node]);
        const size_t start = next_column_;
        const size_t end = start + label.size();
        next_column_ = end + 1;
        put(row, start, label);
        if (left > 0) {
            put(row, left_middle + 2, std::string(start - left_middle - 2, '_'));
            put(row + 1, left_middle + 1, "/");
        }
        if (right > 0) {
            const size_t right_middle = place(right, row + 2);
            put(row, end, std::string(right_middle - 1 - end, '_'));
            put(row + 1, right_middle - 1, "\\");
        }
        return start + label.size() / 2;
    }

    void put(size_t row, size_t column, const std::string& text) {
        if (lines_.size() <= row) lines_.resize(row + 1);
        std::string& line = lines_[row];
        line.resize(std::max(line.size(), column + text.size()), ' ');
        line.replace(column, text.size(), text);
    }

    const Value::List& values_;
    std::vector<std::array<size_t, 2>> children_;  ///< 0 where there is none.
    Strings lines_;
    size_t next_column_ = 0;
};

std::string draw_tree(const Value& tree) {
    if (!tree.is_list()) return "";
    const Value::List& values = tree.as_list();
    if (values.empty() || values[0].is_null() || values.size() > widest_picture) return "";
    return framed_picture(TreePicture(values).lines());
}

/// Empty if a character would not take one plain column.
Strings cells_of_row(const Value& row) {
    Strings cells;
    if (row.is_string()) {
        for (const char letter : row.as_string()) cells.emplace_back(1, letter);
    } else {
        for (const Value& cell : row.as_list()) {
            cells.push_back(cell.is_string() ? cell.as_string() : to_text(cell));
        }
    }
    const auto is_plain = [](char letter) { return letter >= ' ' && letter <= '~'; };
    return std::ranges::all_of(join(cells, ""), is_plain) ? cells : Strings{};
}

std::string draw_grid(const Value& grid) {
    if (!grid.is_list() || element_count(grid) > widest_picture * tallest_picture) return "";
    std::vector<Strings> rows;
    size_t width = 0;
    for (const Value& row : grid.as_list()) {
        rows.push_back(cells_of_row(row));
        if (rows.back().empty() || rows.back().size() != rows[0].size()) return "";
        for (const std::string& cell : rows.back()) width = std::max(width, cell.size());
    }
    Strings lines;
    for (Strings& cells : rows) {
        for (std::string& cell : cells) cell.insert(0, width - cell.size(), ' ');
        lines.push_back(join(cells, " "));
    }
    return framed_picture(std::move(lines));
}

/// Lists of edges and intervals have a grid's type too, so only its name tells a grid of numbers.
bool is_grid_parameter(const Parameter& parameter) {
    constexpr std::array words{"mat",     "board", "image",   "img",   "maze",
                               "dungeon", "land",  "heights", "rooms", "forest"};
    const Type& type = parameter.type;
    if (type == Type{Type::Char, 2}) return true;
    if (type.depth != 2 && type != Type{Type::String, 1}) return false;
    const std::string name =
        lower(parameter.name.substr(0, parameter.name.find_last_not_of("0123456789") + 1));
    return contains(name, "grid") || contains(name, "matrix") ||
           std::ranges::count(words, name) > 0;
}

}  // namespace

std::string draw_input(const Signature& signature, const Input& input) {
    if (signature.is_design()) return "";
    Strings pictures;
    for (size_t i = 0; i < input.size(); ++i) {
        const Parameter& parameter = signature.entry.parameters[i];
        const std::string picture = parameter.type.is(Type::TreeNode) ? draw_tree(input[i])
                                    : is_grid_parameter(parameter)    ? draw_grid(input[i])
                                                                      : "";
        if (picture.empty()) continue;
        pictures.push_back(input.size() > 1 ? parameter.name + ":\n" + picture : picture);
    }
    return join(pictures, "\n");
}

std::string draw_answer(const Signature& signature, const Value& answer) {
    if (signature.is_design()) return "";
    const Type type = signature.answer_type();
    if (type.is(Type::TreeNode)) return draw_tree(answer);
    const bool is_grid =
        is_grid_parameter({signature.entry.name, type}) ||
        std::ranges::any_of(signature.entry.parameters, [&](const Parameter& parameter) {
            return parameter.type == type && is_grid_parameter(parameter);
        });
    return is_grid ? draw_grid(answer) : "";
}

}  // namespace judge
