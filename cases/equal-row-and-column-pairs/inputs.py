import kit


def valid(grid: list[list[int]]) -> bool:
    return True  # The constraints say it all.


# Random rows seldom equal a column. In a symmetric grid they do, so start from one with repeated
# rows, and change a few cells.
def generate(random: kit.Random, size: int) -> list[list[int]]:
    side = min(int(size**0.5) + 1, 200)
    kinds = random.randint(1, side)
    values = random.choice([range(1, 3), range(1, 112, 10), range(1, 10**5 + 1)])
    table = [[random.choice(values) for _ in range(kind + 1)] for kind in range(kinds)]
    order = [random.randrange(kinds) for _ in range(side)]
    grid = [[table[max(row, column)][min(row, column)] for column in order] for row in order]
    for _ in range(random.randint(0, side // 2)):
        random.choice(grid)[random.randrange(side)] = random.choice(values)
    return grid
