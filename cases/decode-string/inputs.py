import re

import kit


# The decoded text has at most 10^5 letters.
def valid(s: str) -> bool:
    repeats = [1]  # How often a letter is written, at each level that is open.
    letters = 0
    for token in re.findall(r"\d+|[a-z\]]", s):
        if token.isdigit():
            repeats.append(repeats[-1] * int(token))
        elif token == "]":
            repeats.pop()
        else:
            letters += repeats[-1]
    return letters <= 10**5


# Short random strings seldom nest. So add letters, and wrap some of the last pieces in brackets.
def generate(random: kit.Random, size: int) -> str:
    length = random.randint(min(size, 30), 30)
    pieces = [random.choice("abcxyz")]
    while True:
        s = "".join(pieces)
        if random.chance(0.5):
            pieces.append(random.choice("abcxyz"))
        else:
            start = random.randrange(len(pieces))
            count = random.randint(1, random.choice([3, 3, 12, 300]))
            pieces[start:] = [f"{count}[{''.join(pieces[start:])}]"]
        longer = "".join(pieces)
        if len(longer) > length or not valid(longer):
            return s
