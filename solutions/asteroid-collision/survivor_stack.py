# idea: Keep the survivors on a stack. One that moves left fights those on top that move right.
# time: O(n)
# space: O(n)
class Solution:
    def asteroidCollision(self, asteroids: list[int]) -> list[int]:
        survivors: list[int] = []
        for asteroid in asteroids:
            alive = True
            while alive and asteroid < 0 and survivors and survivors[-1] > 0:
                other = survivors[-1]
                if other <= -asteroid:
                    survivors.pop()
                if other >= -asteroid:
                    alive = False
            if alive:
                survivors.append(asteroid)
        return survivors
