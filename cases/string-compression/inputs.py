import kit


def valid(chars: list[str]) -> bool:
    return True  # The constraints say it all.


# Random characters seldom form several long runs.
def generate(random: kit.Random, size: int) -> list[str]:
    length = min(size, 2000)
    alphabet = random.choice(["ab", "a123", "abcXYZ0189#$!~"])
    chars: list[str] = []
    while len(chars) < length:
        run = random.choice([1, 2, 9, 10, 11, 100, random.randint(1, length)])
        chars += [random.choice(alphabet)] * run
    return chars[:length]
