# idea: Store the words in a trie, and search it depth first. A dot tries every child.
# time: O(length) to add, O(26^dots * length) to search
# space: O(total length of the words)
class TrieNode:
    def __init__(self) -> None:
        self.children: dict[str, TrieNode] = {}
        self.is_word = False


class WordDictionary:
    def __init__(self) -> None:
        self.root = TrieNode()

    def addWord(self, word: str) -> None:
        node = self.root
        for letter in word:
            if letter not in node.children:
                node.children[letter] = TrieNode()
            node = node.children[letter]
        node.is_word = True

    def search(self, word: str) -> bool:
        def matches(node: TrieNode, index: int) -> bool:
            if index == len(word):
                return node.is_word
            letter = word[index]
            if letter == ".":
                return any(matches(child, index + 1) for child in node.children.values())
            return letter in node.children and matches(node.children[letter], index + 1)

        return matches(self.root, 0)
