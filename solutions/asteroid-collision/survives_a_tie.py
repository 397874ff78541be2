# idea: Mistake: lets the asteroid that moves left survive a tie, which destroys both.
# time: O(n)
# space: O(n)
# expect: WA
class Solution:
    def asteroidCollision(self, asteroids: list[int]) -> list[int]:
        survivors: list[int] = []
        for asteroid in asteroids:
            alive = True
            while alive and asteroid < 0 and survivors and survivors[-1] > 0:
                other = survivors[-1]
                if other <= -asteroid:
                    survivors.pop()
                if other > -asteroid:
                    alive = False
            if alive:
                survivors.append(asteroid)
        return survivors
