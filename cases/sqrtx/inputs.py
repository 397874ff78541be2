import kit


def valid(x: int) -> bool:
    return True  # The constraints say it all.


# The answer changes only at a square, and few random numbers are next to one.
def generate(random: kit.Random, size: int) -> int:
    root = random.randint(1, random.choice([30, 46340]))
    return root * root + random.randint(-1, 1)
