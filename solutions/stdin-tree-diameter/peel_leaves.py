# idea: take off all leaves, round after round, until one or two nodes are left
# time: O(n)
# space: O(n)


def diameter(count: int) -> int:
    neighbours: list[set[int]] = [set() for _ in range(count + 1)]
    for _ in range(count - 1):
        one, other = map(int, input().split())
        neighbours[one].add(other)
        neighbours[other].add(one)
    leaves = [node for node in range(1, count + 1) if len(neighbours[node]) == 1]
    rounds = 0
    while count > 2:
        count -= len(leaves)
        rounds += 1
        inner = []
        for leaf in leaves:
            parent = neighbours[leaf].pop()
            neighbours[parent].remove(leaf)
            if len(neighbours[parent]) == 1:
                inner.append(parent)
        leaves = inner
    return 2 * rounds + count - 1


for _ in range(int(input())):
    print(diameter(int(input())))
