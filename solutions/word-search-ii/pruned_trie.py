# idea: Backtrack over the board along a trie of the words, and cut off branches that are used up.
# time: O(total length of the words + m * n * 3^L), for words of up to L letters
# space: O(total length of the words)
class TrieNode:
    def __init__(self) -> None:
        self.children: dict[str, TrieNode] = {}
        self.word = ""  # The word that ends here, until it is found.


class Solution:
    def findWords(self, board: list[list[str]], words: list[str]) -> list[str]:
        root = TrieNode()
        for word in words:
            node = root
            for letter in word:
                if letter not in node.children:
                    node.children[letter] = TrieNode()
                node = node.children[letter]
            node.word = word

        rows, columns = len(board), len(board[0])
        found: list[str] = []

        def walk(row: int, column: int, parent: TrieNode) -> None:
            letter = board[row][column]
            node = parent.children[letter]
            if node.word:
                found.append(node.word)
                node.word = ""
            board[row][column] = "#"  # This path may not use the cell again.
            for r, c in (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1):
                if 0 <= r < rows and 0 <= c < columns and board[r][c] in node.children:
                    walk(r, c, node)
            board[row][column] = letter
            if not node.children:
                del parent.children[letter]

        for row in range(rows):
            for column in range(columns):
                if board[row][column] in root.children:
                    walk(row, column, root)
        return found
