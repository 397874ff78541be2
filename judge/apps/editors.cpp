#include "apps/editors.hpp"

#include "calling/language.hpp"

namespace judge {

std::optional<std::string> equip_editors(const fs::path& workspace) {
    std::optional<std::string> warning;
    for (const Language* language : all_languages()) {
        if (auto failure = language->calling.equip_editor(workspace)) warning = std::move(failure);
    }
    return warning;
}

}  // namespace judge
