import kit


def valid(points: list[list[int]]) -> bool:
    return True  # The constraints say it all.


# Three random points are seldom in line. So walk along a few lines, and sometimes miss by one.
def generate(random: kit.Random, size: int) -> list[list[int]]:
    count = min(size // 2 + 1, 300)
    reach = random.choice([3, 30, 3000])
    points: set[tuple[int, int]] = set()
    while len(points) < count:
        x, y, step_x, step_y = (random.randint(-reach, reach) for _ in range(4))
        for _ in range(random.randint(1, count - len(points))):
            if max(abs(x), abs(y)) >= 10**4:
                break
            points.add((x, y + 1 if random.chance(0.1) else y))
            x, y = x + step_x, y + step_y
    shuffled = [list(point) for point in sorted(points)]
    random.shuffle(shuffled)
    return shuffled
