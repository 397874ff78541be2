import string

import kit


def valid(word1: str, word2: str) -> bool:
    return True  # The constraints say it all.


# Random words are seldom close. So rename and shuffle the letters of one, and sometimes spoil it.
def generate(random: kit.Random, size: int) -> tuple[str, str]:
    alphabet = random.sample(string.ascii_lowercase, random.choice([2, 3, 5, 26]))
    first = "".join(random.choices(alphabet, k=min(size // 2 + 1, 10**5)))
    used = sorted(set(first))
    names = random.sample(alphabet if random.chance(0.2) else used, len(used))
    second = list(first.translate(dict(zip(map(ord, used), names))))
    random.shuffle(second)
    if random.chance(0.3):
        second[0] = random.choice(alphabet)
    return first, "".join(second)
