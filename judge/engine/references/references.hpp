#pragma once

#include "engine/references/reference.hpp"
#include "engine/references/tally.hpp"

namespace judge {

/// The solutions that are asked for the answer to every input. Threads may share it.
class References {
public:
    enum Trust {
        Trusted,  ///< Each is asked, and their votes are counted.
        Peers,    ///< Variants of a problem with no reference. The first that answers is heard.
    };

    /// The solutions must be built, and must outlive it, as must the calling.
    References(std::vector<Reference> members, Trust trust, const Calling& calling, Tally tally)
        : members_(std::move(members)),
          trust_(trust),
          calling_(calling),
          tally_(std::move(tally)) {}

    const std::vector<Reference>& members() const { return members_; }
    bool is_trusted() const {
        return trust_ == Trusted &&
               (!members_.empty() || calling_.is_round_trip() || tally_.comparer().judges_alone());
    }
    /// Whether a trusted one is meant for this input.
    bool can_answer(const Input& input) const;

    /// Answers a list of inputs a part at a time, in one worker for each reference.
    class Session {
    public:
        /// `answers` is as long as `inputs`. Without `afresh` it starts sooner, but state that
        /// leaks from earlier sessions could spoil an answer.
        Session(References& references, std::span<const Input> inputs,
                std::span<Expectation> answers, bool afresh = true);

        /// How many of the answers are final.
        size_t answered() const { return answered_; }
        /// Has one reference go on until it fails, or `stop` says so.
        void step(const StopCheck& stop);

    private:
        struct Position {
            size_t next = 0;
            BuiltSolution::Lease worker;
            size_t crashes = 0;
            bool has_given_up = false;  ///< The others answer the rest.
        };

        std::span<Vote> votes_on(size_t input);
        bool wants(size_t turn, size_t input);
        void advance(size_t turn, const StopCheck& stop);

        References& references_;
        std::span<const Input> inputs_;
        std::span<Expectation> answers_;
        bool afresh_;
        std::vector<Position> positions_;  ///< By reference; none passes the one before it.
        std::vector<Vote> votes_;          ///< By input, then by reference.
        size_t answered_ = 0;
    };

    /// One session over the inputs. Those that `stop` cuts off get no answer.
    Expectations ask(std::span<const Input> inputs, bool afresh, const StopCheck& stop = {});
    /// Each answer from a fresh start, and kept in the cache. A reference that has used the
    /// `allowance` leaves the remaining inputs unanswered.
    Expectations ask_cached(std::span<const Input> inputs, std::optional<Duration> allowance = {});

    /// The smallest valid input so far on which they differ, or one crashes and another answers.
    std::optional<Input> smallest_dispute();
    /// The smallest of those on which no answer has a majority.
    std::optional<Input> smallest_split();

private:
    /// Where a round trip has no reference, each input is its own answer.
    void fill_in_round_trips(std::span<const Input> inputs, std::span<Expectation> answers) const;
    Expectation count(const Input& input, std::span<const Vote> votes);

    std::vector<Reference> members_;
    Trust trust_;
    const Calling& calling_;
    Tally tally_;
    std::mutex mutex_;
    std::optional<Input> dispute_;
    std::optional<Input> split_;
};

}  // namespace judge
