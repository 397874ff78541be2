#include "source/parsed_source.hpp"

namespace judge {
namespace {

class PlainSource final : public ParsedSource {
public:
    using ParsedSource::ParsedSource;

private:
    std::vector<Attempt> find_attempts(const Signature& /*signature*/) const override { return {}; }
};

}  // namespace

SourceLanguage plain_source(std::string name, std::string title, std::string extension) {
    return {std::move(name),
            std::move(title),
            {std::move(extension)},
            {.line_comment = "//", .has_block_comments = true},
            parse_as<PlainSource>};
}

}  // namespace judge
