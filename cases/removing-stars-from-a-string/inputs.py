import kit


# Every star has a letter to erase.
def valid(s: str) -> bool:
    letters = 0
    for character in s:
        letters += -1 if character == "*" else 1
        if letters < 0:
            return False
    return True


# Few random strings with many stars keep that promise, so type one key at a time.
def generate(random: kit.Random, size: int) -> str:
    length = min(size, 10**5)
    stars = random.choice([0.2, 0.5, 0.9])
    opening = random.choice([0, length // 2])  # So many letters come before the first star.
    alphabet = random.choice(["ab", "abcdefghijklmnopqrstuvwxyz"])
    keys: list[str] = []
    letters = 0
    for i in range(length):
        erases = i >= opening and letters > 0 and random.chance(stars)
        keys.append("*" if erases else random.choice(alphabet))
        letters += -1 if erases else 1
    return "".join(keys)
