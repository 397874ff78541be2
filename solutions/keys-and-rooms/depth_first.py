# idea: Enter room 0, and from each room enter those that its keys open for the first time.
# time: O(rooms + keys)
# space: O(rooms)
class Solution:
    def canVisitAllRooms(self, rooms: list[list[int]]) -> bool:
        visited: set[int] = set()

        def enter(room: int) -> None:
            visited.add(room)
            for key in rooms[room]:
                if key not in visited:
                    enter(key)

        enter(0)
        return len(visited) == len(rooms)
