import kit


def valid(flowerbed: list[int], n: int) -> bool:
    return True  # The constraints say it all.


# A random n is usually far from the room that there is, so ask for just that, or for one more.
def generate(random: kit.Random, size: int) -> tuple[list[int], int]:
    length = min(size, 2 * 10**4)
    density = random.choice([0.05, 0.2, 0.5])
    flowerbed: list[int] = []
    for _ in range(length):
        flowerbed.append(int(flowerbed[-1:] != [1] and random.chance(density)))
    gaps = "".join(map(str, [0, *flowerbed, 0])).split("1")
    room = sum((len(gap) - 1) // 2 for gap in gaps)
    return flowerbed, min(room + random.randint(0, 1), length)
