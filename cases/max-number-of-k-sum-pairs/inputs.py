import kit


def valid(nums: list[int], k: int) -> bool:
    return True  # The constraints say it all.


# Random numbers seldom add up to k, so draw them from a pool that holds partners.
def generate(random: kit.Random, size: int) -> tuple[list[int], int]:
    length = min(size, 10**5)
    k = random.randint(2, random.choice([10, length + 2, 10**9]))
    pool = [random.randint(1, k - 1) for _ in range(random.randint(1, length // 3 + 1))]
    pool += [k - number for number in pool] + [k // 2, k]
    return [random.choice(pool) for _ in range(length)], k
