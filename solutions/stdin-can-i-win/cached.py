# idea: recurse on the set of taken numbers, and cache the outcomes
# time: O(m * 2^m)
# space: O(2^m)

from functools import cache

most, total = map(int, input().split())


@cache
def wins(taken: int, needed: int) -> bool:
    for number in range(most, 0, -1):
        bit = 1 << number
        if not taken & bit and (number >= needed or not wins(taken | bit, needed - number)):
            return True
    return False


print("Yes" if most * (most + 1) // 2 >= total and wins(0, total) else "No")
