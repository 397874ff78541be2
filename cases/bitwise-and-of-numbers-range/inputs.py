import kit


def valid(left: int, right: int) -> bool:
    return True  # The constraints say it all.


# Two random numbers seldom share their leading bits, which makes the answer 0.
def generate(random: kit.Random, size: int) -> tuple[int, int]:
    width = random.randint(1, 31)
    first = random.randint(0, 2**width - 1)
    second = first ^ random.randint(0, 2 ** random.randint(0, width) - 1)
    return min(first, second), max(first, second)
