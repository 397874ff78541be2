import kit


def valid(nums: list[int]) -> bool:
    return True  # The constraints say it all.


# Random arrays seldom have a pivot, so adjust the numbers until the sides of one index balance.
def generate(random: kit.Random, size: int) -> list[int]:
    length = min(size, 10**4)
    low, high = random.choice([(-2, 2), (0, 9), (-1000, 1000)])
    nums = [random.randint(low, high) for _ in range(length)]
    pivot = random.randrange(length)
    excess = sum(nums[:pivot]) - sum(nums[pivot + 1:])
    for i in random.sample(range(length), length):
        if i != pivot:
            side = 1 if i < pivot else -1
            adjusted = max(low, min(nums[i] - side * excess, high))
            excess += side * (adjusted - nums[i])
            nums[i] = adjusted
    return nums
