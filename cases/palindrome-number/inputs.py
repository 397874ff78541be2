import kit


def valid(x: int) -> bool:
    return True  # The constraints say it all.


# Few random numbers are palindromes, so mirror some digits, and sometimes spoil the result.
def generate(random: kit.Random, size: int) -> int:
    alphabet = random.choice(["012", "0123456789"])
    half = [random.choice(alphabet) for _ in range(random.randint(1, 5))]
    digits = half + half[::-1][random.randint(0, 1):]
    if random.chance(0.3):
        digits[random.randrange(len(digits))] = random.choice(alphabet)
    x = min(int("".join(digits)), 2**31 - 1)
    return -x if random.chance(0.1) else x
