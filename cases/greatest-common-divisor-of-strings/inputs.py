import kit


def valid(str1: str, str2: str) -> bool:
    return True  # The constraints say it all.


# Random strings seldom share a block, so repeat one, and sometimes change a letter.
def generate(random: kit.Random, size: int) -> tuple[str, str]:
    longest = min(size + 1, 1000)
    alphabet = random.choice(["AB", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"])
    length = random.randint(1, random.choice([min(3, longest), longest // 2]))
    block = [random.choice(alphabet) for _ in range(length)]
    first, second = (block * random.randint(1, longest // length) for _ in range(2))
    if random.chance(0.3):
        spoiled = random.choice([first, second])
        spoiled[random.randrange(len(spoiled))] = random.choice(alphabet)
    return "".join(first), "".join(second)
