import kit


def valid(nums: list[int]) -> bool:
    return True  # The constraints say it all.


# Random numbers are seldom zero.
def generate(random: kit.Random, size: int) -> list[int]:
    zeros = random.choice([0.1, 0.5, 0.9])
    bound = random.choice([9, 2**31 - 1])
    length = min(size, 10**4)
    return [0 if random.chance(zeros) else random.randint(-bound, bound) for _ in range(length)]
