# idea: Write the nodes in preorder, with "#" for a missing child, and read them back the same way.
# time: O(n)
# space: O(n)
class Codec:
    def serialize(self, root: "TreeNode | None") -> str:
        words: list[str] = []

        def write(node: "TreeNode | None") -> None:
            if node is None:
                words.append("#")
                return
            words.append(str(node.val))
            write(node.left)
            write(node.right)

        write(root)
        return " ".join(words)

    def deserialize(self, data: str) -> "TreeNode | None":
        words = iter(data.split())

        def read() -> "TreeNode | None":
            word = next(words)
            if word == "#":
                return None
            node = TreeNode(int(word))
            node.left = read()
            node.right = read()
            return node

        return read()
