// idea: Backward induction with one bit a position: 64 positions a word, four words at a time.
// time: O(m * 2^m)
// space: O(2^m)
//
// A position is the set of used numbers. The small numbers, 1 to 8, choose one of the 256 bits of
// a block: 1 to 6 the bit in a word, 7 and 8 the word. The large numbers choose the block. A bit
// is set if the player to move has lost, and a position is won if some move leads to a lost one.
class Solution {
public:
    bool canIWin(int maxChoosableInteger, int desiredTotal) {
#ifdef __x86_64__
        if (__builtin_cpu_supports("avx2")) return solveAvx2(maxChoosableInteger, desiredTotal);
#endif
        return solvePortable(maxChoosableInteger, desiredTotal);
    }

    // One algorithm, compiled twice: for any processor, and for those that hold a block in one
    // register.
    static bool solvePortable(int largest, int target) { return solve(largest, target); }
#ifdef __x86_64__
    [[gnu::target("avx2")]] static bool solveAvx2(int largest, int target) {
        return solve(largest, target);
    }
#endif

private:
    static constexpr int smallCount = 8;
    static constexpr int smallTotal = smallCount * (smallCount + 1) / 2;

    // Operators apply to all four words at once (an extension that GCC and Clang share).
    using Words = uint64_t __attribute__((vector_size(32)));
    struct alignas(32) Block {
        Words bits;
    };

    [[gnu::always_inline]] static bool solve(int largest, int target) {
        if (target <= largest) return true;
        if (largest * (largest + 1) / 2 < target) return false;

        // A game with fewer than eight numbers starts as if the rest had been played.
        int start = 0;
        for (int number = largest + 1; number <= smallCount; ++number) {
            start |= 1 << (number - 1);
            target += number;
        }
        const auto reaching = positionsReaching();
        const unsigned allLarge = (1U << max(largest - smallCount, 0)) - 1;
        const vector<int> largeSum = sumsOfSubsets(smallCount + 1, largest);
        const unique_ptr<Block[]> lost(new Block[allLarge + 1]);

        // A move only adds to the set, so going downwards meets every successor first.
        for (unsigned used = allLarge + 1; used-- > 0;) {
            const int remaining = target - largeSum[used];
            const unsigned unused = allLarge & ~used;
            // Where the target is reached already, the previous player has won.
            const Block& over = reaching[clamp(remaining, 0, smallTotal + 1)];
            if (unused != 0 && smallCount + static_cast<int>(bit_width(unused)) >= remaining) {
                lost[used] = over;  // Everywhere else, the largest unused number wins at once.
                continue;
            }
            // Taking a large number leads to the same bit of another block.
            Block won{};
            for (unsigned moves = unused; moves != 0; moves &= moves - 1) {
                won.bits |= lost[used | (moves & -moves)].bits;
            }
            lost[used] = settle(over, won);
        }
        return (lost[0].bits[start / 64] >> (start % 64) & 1) == 0;
    }

    // The lost positions of a block, given those that are over and those won by a large number.
    // Guess that all others are lost, and correct the guess until it holds. Each round fixes the
    // positions with one more small number unused, so nine are enough; most blocks need far fewer.
    [[gnu::always_inline]] static Block settle(const Block& over, const Block& won) {
        Block lost{over.bits | ~won.bits};
        while (true) {
            const Block next{over.bits | ~(won.bits | oneSmallMoveBefore(lost).bits)};
            const Words changed = next.bits ^ lost.bits;
            if ((changed[0] | changed[1] | changed[2] | changed[3]) == 0) return lost;
            lost = next;
        }
    }

    // The positions from which taking a small number leads into `block`. Taking k moves 2^(k-1)
    // bits up, and each mask keeps the positions in which k is still unused.
    [[gnu::always_inline]] static Block oneSmallMoveBefore(const Block& block) {
        const Words& to = block.bits;
        return {(to >> 1 & 0x5555555555555555) | (to >> 2 & 0x3333333333333333) |
                (to >> 4 & 0x0F0F0F0F0F0F0F0F) | (to >> 8 & 0x00FF00FF00FF00FF) |
                (to >> 16 & 0x0000FFFF0000FFFF) | to >> 32 | Words{to[1], 0, to[3], 0} |
                Words{to[2], to[3], 0, 0}};
    }

    // Entry s holds the positions of a block whose small numbers add up to s or more.
    static array<Block, smallTotal + 2> positionsReaching() {
        array<Block, smallTotal + 2> reaching{};
        const vector<int> sums = sumsOfSubsets(1, smallCount);
        for (size_t used = 0; used < sums.size(); ++used) {
            reaching[sums[used]].bits[used / 64] |= uint64_t{1} << (used % 64);
        }
        for (int sum = smallTotal; sum >= 0; --sum) reaching[sum].bits |= reaching[sum + 1].bits;
        return reaching;
    }

    // The sum of each subset of first..last, indexed by its bitmask.
    static vector<int> sumsOfSubsets(int first, int last) {
        vector<int> sums(size_t{1} << max(last - first + 1, 0));
        for (int number = first, count = 1; number <= last; ++number, count *= 2) {
            for (int subset = 0; subset < count; ++subset)
                sums[count + subset] = sums[subset] + number;
        }
        return sums;
    }
};
