# idea: Push each name on a stack, and pop one for each "..".
# time: O(n)
# space: O(n)
class Solution:
    def simplifyPath(self, path: str) -> str:
        names: list[str] = []
        for part in path.split("/"):
            if part == "..":
                if names:
                    names.pop()
            elif part not in ("", "."):
                names.append(part)
        return "/" + "/".join(names)
