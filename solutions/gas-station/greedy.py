# idea: If there is enough fuel in all, start just after the last place where the tank ran dry.
# time: O(n)
# space: O(1)
class Solution:
    def canCompleteCircuit(self, gas: list[int], cost: list[int]) -> int:
        if sum(gas) < sum(cost):
            return -1
        start = tank = 0
        for station in range(len(gas)):
            tank += gas[station] - cost[station]
            if tank < 0:
                start, tank = station + 1, 0
        return start
