# idea: Mistake: at the root, ".." falls through to the next branch and is kept as a name.
# time: O(n)
# space: O(n)
# expect: WA
class Solution:
    def simplifyPath(self, path: str) -> str:
        names: list[str] = []
        for part in path.split("/"):
            if part == ".." and names:
                names.pop()
            elif part not in ("", "."):
                names.append(part)
        return "/" + "/".join(names)
