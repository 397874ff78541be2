#include "recording/tape.hpp"

#include <charconv>

#include "recording/runtimes/cpp/tape_header.hpp"
#include "support/strings.hpp"

namespace judge {
namespace {

using kit_runtime::record::TapeHeader;

TapeHeader& header_of(const SharedMemory& tape) {
    return *reinterpret_cast<TapeHeader*>(tape.data());
}

class StepReader {
public:
    struct Garbled {};

    explicit StepReader(std::string_view text) : rest_(text) {}

    bool has_more() const { return !rest_.empty(); }

    RecordedStep step() {
        const size_t event = std::string_view("clr").find(mark());
        if (event == std::string_view::npos) throw Garbled{};
        std::string_view head = take();
        RecordedStep made{.event = static_cast<RecordedStep::Event>(event)};
        made.line = static_cast<int>(number(head));
        made.depth = static_cast<int>(number(head));
        made.function = head;
        if (made.depth < 1) throw Garbled{};

        const std::string_view values = rest_;
        made.variables = variables();
        if (mark() == '=') {
            take();
            made.result = value(0);
        }
        while (mark() == 'o') {
            std::string_view title = take();
            const size_t object = number(title);
            made.objects.push_back({object, std::string(title), variables()});
        }
        made.state = std::hash<std::string_view>()(values.substr(0, values.size() - rest_.size()));
        return made;
    }

private:
    static constexpr int most_nesting = 200;

    char mark() const { return has_more() ? rest_[0] : '\0'; }

    /// The next token, without its mark.
    std::string_view take() {
        const std::string_view token = take_field(rest_, kit_runtime::record::token_end);
        if (token.empty()) throw Garbled{};
        return token.substr(1);
    }

    static size_t number(std::string_view& text) {
        const std::string_view digits = take_field(text, ' ');
        size_t read = 0;
        if (std::from_chars(digits.data(), digits.data() + digits.size(), read).ec != std::errc())
            throw Garbled{};
        return read;
    }

    std::vector<SeenVariable> variables() {
        std::vector<SeenVariable> found;
        while (mark() == 'v' || mark() == 's') {
            const bool is_shared = mark() == 's';
            std::string name(take());
            Seen seen = value(0);
            // An inner variable hides an outer one of its name.
            std::erase_if(found, [&](const SeenVariable& outer) { return outer.name == name; });
            if (seen.kind != Seen::Hidden)
                found.push_back({std::move(name), std::move(seen), is_shared});
        }
        return found;
    }

    Seen value(int nesting) {
        const size_t kind = std::string_view("#\"[({:@~").find(mark());
        if (kind == std::string_view::npos || nesting > most_nesting) throw Garbled{};
        Seen seen{static_cast<Seen::Kind>(kind)};
        std::string_view text = take();
        if (seen.kind == Seen::Object) {
            seen.object = number(text);
        } else if (seen.kind == Seen::Scalar || seen.kind == Seen::String) {
            if (seen.kind == Seen::String) seen.more = number(text);
            seen.text = text;
        } else if (seen.kind != Seen::Hidden) {
            while (mark() != ']') seen.items.push_back(value(nesting + 1));
            text = take();
            seen.more = number(text);
            if (seen.kind == Seen::Map && seen.items.size() % 2 != 0) throw Garbled{};
        }
        return seen;
    }

    std::string_view rest_;
};

}  // namespace

Tape::Tape(size_t skip) : memory_(kit_runtime::record::tape_bytes) {
    header_of(memory_) = {.skip = static_cast<uint32_t>(skip),
                          .end = static_cast<uint32_t>(skip + most_steps),
                          .most = most_counted,
                          .outer_items = 128,
                          .inner_items = 32,
                          .all_items = 400,
                          .objects = 48};
}

size_t Tape::count() const {
    return header_of(memory_).count;
}

bool Tape::is_full() const {
    return count() >= header_of(memory_).end;
}

RecordedSteps Tape::steps() const {
    const std::string_view all(memory_.data(), memory_.size());
    return read_steps(all.substr(kit_runtime::record::steps_offset, header_of(memory_).length));
}

RecordedSteps read_steps(std::string_view text) {
    RecordedSteps steps;
    try {
        for (StepReader reader(text); reader.has_more() && steps.size() < Tape::most_steps;)
            steps.push_back(reader.step());
    } catch (const StepReader::Garbled&) {
        return steps;
    }
    return steps;
}

}  // namespace judge
