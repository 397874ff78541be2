import kit


def valid(arr: list[int]) -> bool:
    return True  # The constraints say it all.


# In a long random array, some counts are nearly always equal. So choose the counts first.
def generate(random: kit.Random, size: int) -> list[int]:
    room = min(size, 1000)
    counts: list[int] = []
    highest = random.choice([int((2 * room) ** 0.5), room])
    for count in random.sample(range(1, highest + 1), highest):
        if count <= room:
            counts.append(count)
            room -= count
    repeated = random.choice(counts)
    if random.chance(0.4):
        counts[counts.index(max(counts))] = repeated
    values = random.sample(range(-1000, 1001), len(counts))
    arr = [value for value, count in zip(values, counts) for _ in range(count)]
    random.shuffle(arr)
    return arr
