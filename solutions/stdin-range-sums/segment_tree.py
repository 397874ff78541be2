# idea: a binary tree in a list, in which each node holds the sum of its two children
# time: O(n + q log n)
# space: O(n)

import sys


def range_sum(tree: list[int], start: int, end: int) -> int:
    total = 0
    while start < end:
        if start % 2:
            total += tree[start]
        if end % 2:
            total += tree[end - 1]
        start, end = (start + 1) // 2, end // 2
    return total


def main() -> None:
    count, _queries = map(int, input().split())
    tree = [0] * count + list(map(int, input().split()))
    for node in range(count - 1, 0, -1):
        tree[node] = tree[2 * node] + tree[2 * node + 1]
    for line in sys.stdin:
        kind, first, second = map(int, line.split())
        leaf = count + first - 1
        if kind == 2:
            print(range_sum(tree, leaf, count + second))
            continue
        change = second - tree[leaf]
        while leaf:
            tree[leaf] += change
            leaf //= 2


main()
