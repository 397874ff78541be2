# idea: Record each letter's word and each word's letter, and look for a contradiction.
# time: O(n)
# space: O(n)
class Solution:
    def wordPattern(self, pattern: str, s: str) -> bool:
        words = s.split()
        if len(words) != len(pattern):
            return False
        word_of: dict[str, str] = {}
        letter_of: dict[str, str] = {}
        for letter, word in zip(pattern, words):
            if word_of.get(letter, word) != word or letter_of.get(word, letter) != letter:
                return False
            word_of[letter] = word
            letter_of[word] = letter
        return True
