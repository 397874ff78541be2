#include "generate/program_generator.hpp"

#include "constraints/model/model.hpp"

namespace judge {
namespace {

using Fails = std::function<bool(const Input&)>;

class BlankGenerator final : public Generator {
public:
    using Generator::Generator;

    bool makes_inputs() const override { return false; }
    std::vector<Input> sample(uint64_t /*seed*/, int /*size*/, size_t /*count*/,
                              std::span<const int64_t> /*constants*/) const override {
        return {};
    }
    std::vector<Input> largest(uint64_t /*seed*/) const override { return {}; }
    std::optional<Input> grown(const Input& /*input*/, double /*factor*/,
                               size_t /*way*/) const override {
        return std::nullopt;
    }
    Input shrink(const Input& input, const Fails& /*fails*/,
                 const std::function<bool()>& /*out_of_time*/) const override {
        return input;
    }
    Input distinguished(const Input& input, const Fails& /*fails*/) const override { return input; }
    std::optional<std::string> unbounded(const Input& /*input*/,
                                         std::span<const Input> /*known*/) const override {
        return std::nullopt;
    }
};

/// The Generator itself works on one test case, which is also a whole input.
class SeriesGenerator final : public Generator {
public:
    SeriesGenerator(const Signature& signature, const Constraints& constraints, size_t max_elements)
        : Generator(signature, constraints, max_elements),
          layout_(signature.layout),
          limits_(constraints.model().case_limits),
          max_elements_(max_elements) {}

    /// Most inputs get a few of the earlier ones as further cases, which shows what a program
    /// forgets to clear.
    std::vector<Input> sample(uint64_t seed, int size, size_t count,
                              std::span<const int64_t> constants) const override {
        const std::vector<Input> singles = Generator::sample(seed, size, count, constants);
        Prng random(~seed);
        std::vector<Input> inputs;
        for (const Input& own : singles) {
            Cases cases{own};
            for (auto more = random.below(size <= 48 ? 4 : 2); more > 0; --more)
                cases.push_back(singles[random.below(inputs.size() + 1)]);
            inputs.push_back(fitted(std::move(cases)));
        }
        return inputs;
    }

    /// Besides the largest single cases, as many small, middling and large ones as fit.
    std::vector<Input> largest(uint64_t seed) const override {
        std::vector<Input> inputs = Generator::largest(seed);
        const Input greatest = inputs.at(0);
        for (const int size : {8, 50, full_size}) {
            const Cases kinds =
                size == full_size ? Cases{greatest} : Generator::sample(seed, size, 16);
            Cases cases;
            for (size_t elements = 0; elements < max_elements_ && cases.size() < most_cases();) {
                cases.push_back(kinds[cases.size() % kinds.size()]);
                elements += element_count(cases.back());
            }
            add_once(inputs, fitted(std::move(cases)));
        }
        return inputs;
    }

    std::optional<Input> mutated(const Input& input, Leads leads, Prng& random) const override {
        Cases cases = layout_->cases_of(input);
        const Input donor = layout_->cases_of(leads.donor ? *leads.donor : input)[0];
        leads.donor = &donor;
        Input& changed = cases[random.below(cases.size())];
        std::optional<Input> mutant = Generator::mutated(changed, leads, random);
        if (!mutant) return std::nullopt;
        changed = std::move(*mutant);
        return fitted(std::move(cases));
    }

    std::optional<Input> grown(const Input& input, double factor, size_t way) const override {
        return Generator::grown(layout_->cases_of(input)[0], factor, way);
    }

    bool is_simpler(const Input& input, const Input& other) const override {
        if (input.size() != other.size()) return input.size() < other.size();
        return Generator::is_simpler(layout_->cases_of(input)[0], layout_->cases_of(other)[0]);
    }

    Input shrink(const Input& input, const Fails& fails,
                 const std::function<bool()>& out_of_time) const override {
        Cases cases = fewest_cases(layout_->cases_of(input), fails, out_of_time);
        // The last case is the one that fails, and a smaller one may need less of those before it.
        for (size_t at = cases.size(); at-- > 0 && !out_of_time();) {
            const auto fails_with = [&](const Input& smaller) {
                Cases changed = cases;
                changed[at] = smaller;
                return limits_.fitting(changed) == changed.size() &&
                       fails(InputLayout::joined(changed));
            };
            cases[at] = Generator::shrink(cases[at], fails_with, out_of_time);
        }
        return InputLayout::joined(cases);
    }

    Input distinguished(const Input& input, const Fails& fails) const override {
        const bool is_single = input.size() == layout_->parameters().size();
        return is_single ? Generator::distinguished(input, fails) : input;
    }

    std::optional<std::vector<Input>> enumerate(size_t /*limit*/) const override {
        return std::nullopt;
    }

    std::optional<std::string> unbounded(const Input& input,
                                         std::span<const Input> known) const override {
        Cases valid;
        for (const Input& each : known) append(valid, layout_->cases_of(each));
        for (const Input& each : layout_->cases_of(input)) {
            if (auto why = Generator::unbounded(each, valid)) return why;
        }
        return std::nullopt;
    }

private:
    using Cases = std::vector<Input>;

    size_t most_cases() const { return limits_.most_cases().value_or(2); }

    Input fitted(Cases cases) const {
        cases.resize(std::clamp<size_t>(limits_.fitting(cases), 1, most_cases()));
        return InputLayout::joined(cases);
    }

    static Cases fewest_cases(Cases cases, const Fails& fails,
                              const std::function<bool()>& out_of_time) {
        for (size_t chunk = (cases.size() + 1) / 2; cases.size() > 1; chunk = (chunk + 1) / 2) {
            for (size_t first = 0; first < cases.size() && !out_of_time();) {
                Cases rest = cases;
                rest.erase(rest.begin() + first,
                           rest.begin() + std::min(first + chunk, rest.size()));
                if (!rest.empty() && fails(InputLayout::joined(rest))) {
                    cases = std::move(rest);
                } else {
                    first += chunk;
                }
            }
            if (chunk == 1) break;
        }
        return cases;
    }

    std::shared_ptr<const InputLayout> layout_;
    rules::CaseLimits limits_;
    size_t max_elements_;
};

}  // namespace

std::shared_ptr<const Generator> program_generator(const Signature& signature,
                                                   const Constraints& constraints,
                                                   size_t max_elements) {
    if (signature.layout->is_blank())
        return std::make_shared<BlankGenerator>(signature, constraints, max_elements);
    if (signature.layout->case_count().empty())
        return std::make_shared<Generator>(signature, constraints, max_elements);
    return std::make_shared<SeriesGenerator>(signature, constraints, max_elements);
}

}  // namespace judge
