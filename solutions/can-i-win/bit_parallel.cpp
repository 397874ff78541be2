// idea: Backward induction with one bit a position: 64 positions a word, four words at a time.
// time: O(m * 2^m)
// space: O(2^m)
//
// A position is the set of used numbers. It is won if some move reaches the target or leads to a
// lost position, and otherwise lost. The large numbers, 10 and up, choose a block of 512 positions.
// The small ones choose a bit in it: whether their count is even or odd picks one of two halves,
// 8 and 9 pick a word of that half, and 2 to 7 a bit of the word. Whether 1 is used then follows.
class Solution {
public:
    bool canIWin(int maxChoosableInteger, int desiredTotal) {
#ifdef __x86_64__
        if (__builtin_cpu_supports("avx2")) return solveAvx2(maxChoosableInteger, desiredTotal);
#endif
        return solvePortable(maxChoosableInteger, desiredTotal);
    }

    // One algorithm, compiled twice: for any processor, and for those that hold half a block in one
    // register.
    static bool solvePortable(int largest, int target) { return solve(largest, target); }
#ifdef __x86_64__
    [[gnu::target("avx2")]] static bool solveAvx2(int largest, int target) {
        return solve(largest, target);
    }
#endif

private:
    static constexpr int smallCount = 9;
    static constexpr int smallTotal = smallCount * (smallCount + 1) / 2;

    // Operators apply to all four words at once (an extension that GCC and Clang share).
    using Words = uint64_t __attribute__((vector_size(32)));
    struct alignas(32) Half {
        Words bits;
    };
    using Block = array<Half, 2>;
    enum Parity { even, odd };

    // The large numbers that a block's positions have used, and what these leave of the target.
    struct Place {
        unsigned used;
        int remaining;
    };
    using Layer = vector<Place>;

    [[gnu::always_inline]] static bool solve(int largest, int target) {
        if (target <= largest) return true;
        if (largest * (largest + 1) / 2 < target) return false;

        // A game with fewer than nine numbers starts as if the rest had been played.
        unsigned start = 0;
        for (int number = largest + 1; number <= smallCount; ++number) {
            start |= 1U << (number - 1);
            target += number;
        }
        const unsigned allLarge = (1U << max(largest - smallCount, 0)) - 1;
        const auto reaching = positionsReaching();
        // Two tables in one allocation, which malloc keeps between calls: the lost positions, and
        // those that are won without the help of a small move.
        const auto tables = make_unique_for_overwrite<Block[]>(2 * (allLarge + 1));
        Block* const lost = tables.get();
        Block* const won = lost + allLarge + 1;
        memset(lost, 0, (allLarge + 1) * sizeof(Block));

        // A large number leads to the same bit of a block in the next layer, so go backwards.
        for (auto layers = layersOf(allLarge, target); !layers.empty(); layers.pop_back()) {
            for (const auto [used, remaining] : layers.back()) {
                const unsigned unused = allLarge ^ used;
                // Start with those where the largest unused number reaches the target.
                const Block& close = reaching[min(remaining - largestOf(unused), smallTotal + 1)];
                Words evenWins = unused ? close[even].bits : smallMoveInto(close[odd], even).bits;
                Words oddWins = unused ? close[odd].bits : smallMoveInto(close[even], odd).bits;
                for (unsigned moves = unused; moves != 0; moves &= moves - 1) {
                    const Block& next = lost[used | (moves & -moves)];
                    evenWins |= next[even].bits;
                    oddWins |= next[odd].bits;
                }
                won[used][even].bits = evenWins;
                won[used][odd].bits = oddWins;
                lost[used][odd].bits = ~oddWins;  // A first guess.
            }
            settle(layers.back(), won, lost);
        }
        return (lost[0][popcount(start) % 2].bits[start / 128] >> (start / 2 % 64) & 1) == 0;
    }

    // A small move crosses to the other half of its block. So work out each half from the other, in
    // turns, until nothing changes. Each turn fixes the positions with one more number unused, and
    // most blocks need only a few. A layer's blocks are independent, so their work can overlap.
    [[gnu::always_inline]] static void settle(Layer& layer, const Block* won, Block* lost) {
        while (!layer.empty()) {
            size_t unsettled = 0;
            for (const Place place : layer) {
                const Block& wins = won[place.used];
                Block& losses = lost[place.used];
                const Half guess{losses[odd].bits};
                losses[even].bits = ~(wins[even].bits | smallMoveInto(guess, even).bits);
                losses[odd].bits = ~(wins[odd].bits | smallMoveInto(losses[even], odd).bits);
                const Words changed = losses[odd].bits ^ guess.bits;
                layer[unsettled] = place;  // Kept or overwritten, with no branch to mispredict.
                unsettled += (changed[0] | changed[1] | changed[2] | changed[3]) != 0;
            }
            layer.resize(unsettled);
        }
    }

    // The positions of the half `from` that have a small move into `half`, which is the other one.
    // Taking k moves 2^(k-2) bits up, and each mask keeps the positions in which k is still unused.
    [[gnu::always_inline]] static Half smallMoveInto(const Half& half, Parity from) {
        // Taking 1 keeps the bit. It is unused where 2 to 9 alone give the half its parity.
        constexpr uint64_t evenCount = 0x9669699669969669;
        const uint64_t same = from == even ? evenCount : ~evenCount;
        const Words& to = half.bits;
        return {(to & Words{same, ~same, ~same, same}) | (to >> 1 & 0x5555555555555555) |
                (to >> 2 & 0x3333333333333333) | (to >> 4 & 0x0F0F0F0F0F0F0F0F) |
                (to >> 8 & 0x00FF00FF00FF00FF) | (to >> 16 & 0x0000FFFF0000FFFF) | to >> 32 |
                Words{to[1], 0, to[3], 0} | Words{to[2], to[3], 0, 0}};
    }

    // Layer k lists the blocks with k large numbers used. It leaves out those in which an unused
    // large number always reaches the target, since they have no lost position.
    static vector<Layer> layersOf(unsigned allLarge, int target) {
        vector<Layer> layers = {{{0, target}}};
        while (!layers.back().empty()) {
            Layer next;
            next.reserve(2 * layers.back().size());
            for (const auto [used, remaining] : layers.back()) {
                // Adding only numbers below all the used ones lists each set once.
                for (unsigned bit = 1; bit & allLarge & ~used; bit *= 2) {
                    const int left = remaining - largestOf(bit);
                    if (left > largestOf(allLarge ^ used ^ bit)) next.push_back({used | bit, left});
                }
            }
            layers.push_back(std::move(next));
        }
        return layers;
    }

    // The largest of a set of large numbers, or 0.
    static int largestOf(unsigned numbers) {
        return numbers == 0 ? 0 : smallCount + static_cast<int>(bit_width(numbers));
    }

    // Entry s holds the positions of a block whose small numbers add up to s or more.
    static array<Block, smallTotal + 2> positionsReaching() {
        array<Block, smallTotal + 2> reaching{};
        array<int, 1 << smallCount> sums{};
        for (unsigned used = 0; used < sums.size(); ++used) {
            if (used != 0) sums[used] = sums[used & (used - 1)] + countr_zero(used) + 1;
            Half& half = reaching[sums[used]][popcount(used) % 2];
            half.bits[used / 128] |= uint64_t{1} << (used / 2 % 64);
        }
        for (int sum = smallTotal; sum >= 0; --sum) {
            reaching[sum][even].bits |= reaching[sum + 1][even].bits;
            reaching[sum][odd].bits |= reaching[sum + 1][odd].bits;
        }
        return reaching;
    }
};
