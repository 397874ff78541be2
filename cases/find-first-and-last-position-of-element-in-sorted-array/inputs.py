import kit


def valid(nums: list[int], target: int) -> bool:
    return True  # The constraints say it all.


# A random target is usually missing, so draw it from the few values that fill the array.
def generate(random: kit.Random, size: int) -> tuple[list[int], int]:
    length = min(size, 10**5)
    bound = random.choice([length, 10**9])
    kinds = random.randint(1, min(length, random.choice([3, 1000])))
    values = [random.randint(-bound, bound) for _ in range(kinds)]
    return sorted(random.choices(values, k=length)), random.choice(values)
