#pragma once

#include <map>

#include "engine/references/reference.hpp"
#include "engine/references/tally.hpp"

namespace judge {

/// What the references say of one input, on a close look.
struct Ballot {
    Expectation expected;
    std::vector<Answer> answers;  ///< Each one's.
    bool has_crash = false;       ///< Of any of them.
    /// Whether a reference that a person named answers, or two that the judge picked.
    bool is_backed = false;
};

/// All the references of a problem, for the few inputs on which a verdict hangs. Each answers from
/// a fresh start, and again in its checked build. Builds are made on first use, so a solution that
/// never fails does not wait for them. Threads may share it.
class Panel {
public:
    enum Scope {
        Leads,  ///< Only those that are asked on every input, each for those that it speaks for.
        All,
    };

    /// The first `leads` of the members are built already.
    Panel(std::vector<Reference> members, size_t leads, Tally tally, const Calling& calling,
          int jobs)
        : members_(std::move(members)),
          leads_(leads),
          tally_(std::move(tally)),
          calling_(calling),
          jobs_(jobs) {}

    const std::vector<Reference>& members() const { return members_; }
    bool includes(const Solution& solution) const;
    /// Whether there is just one, and the judge picked it. Its answer alone blames nobody.
    bool is_lone_pick() const { return members_.size() == 1 && members_[0].is_picked; }

    Ballot consult(const Input& input, Scope scope = All);
    /// The response of each member, in their order.
    Expectations ask_each(const Input& input);

private:
    struct Response {
        Expectation said;
        bool has_narrowed = false;
    };

    /// Adds the responses of the members from `responses.size()` to `end`.
    void ask_members(std::vector<Response>& responses, size_t end, const Input& input);
    Response response_of(const Reference& member, const Input& input, Duration time);
    Ballot ballot_of(const std::vector<Response>& responses, const Input& input, Scope scope) const;

    std::vector<Reference> members_;
    size_t leads_;
    Tally tally_;
    const Calling& calling_;
    int jobs_;
    std::mutex mutex_;
    std::map<std::string, std::vector<Response>> known_;  ///< By the input's hash.
    size_t known_elements_ = 0;
};

}  // namespace judge
