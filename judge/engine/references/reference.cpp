#include "engine/references/reference.hpp"

#include <algorithm>

#include "engine/references/reach.hpp"

namespace judge {

std::string Reference::key() const {
    std::string key = fmt::format(
        "{} {} {} {} {} {} {}", built->program().key, join(built->program().command.arguments, " "),
        built->solution().name, built->limits().time.count(), built->limits().memory_bytes,
        within_text(built->solution().header), patience.count());
    if (!reach) return key;
    for (const auto& [place, measure, most] : reach->bounds)
        key += fmt::format(" {} {} {}", place, static_cast<int>(measure), most);
    return key;
}

Duration Reference::patience_for(const Input& input) const {
    return reach && reach->insisted.contains(input) ? Duration::max() : built->scaled(patience);
}

bool Reference::covers(const Input& input) const {
    const std::optional<Constraints>& within = built->solution().within;
    if (reach) return reach->is_within_bounds(input) || reach->insisted.contains(input);
    return !within || within->allows(input);
}

BuiltSolution::Lease Reference::lease() const {
    BuiltSolution::Lease worker = built->lease(BuildOptions::Optimised);
    worker->limit_time(std::min(built->limits().time, built->scaled(patience)));
    return worker;
}

Expectation Reference::answered(Reply reply) const {
    return {std::move(reply.answer), nullptr,
            from_ms(to_ms(reply.cpu) / built->solution().language->toolchain.time_factor)};
}

Expectation Reference::failed(Fault fault, bool is_unsteady) const {
    return {.fault = std::make_shared<ReferenceFault>(
                ReferenceFault{ReferenceFault::Failed,
                               built->solution().source.path.filename(),
                               std::move(fault),
                               {},
                               is_unsteady})};
}

Expectation Reference::ask_alone(const Input& input, Duration time) const {
    if (!covers(input)) return {};
    const BuiltSolution::Lease worker = built->lease(BuildOptions::Optimised);
    if (time < built->limits().time) worker->limit_time(time);
    worker->reset();
    Batch batch = worker->run(input);
    return batch.fault ? failed(*batch.fault) : answered(std::move(batch.replies.at(0)));
}

}  // namespace judge
