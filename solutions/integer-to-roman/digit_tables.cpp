// idea: Each decimal digit is written on its own, so look it up in a table for its place.
// time: O(1)
// space: O(1)
class Solution {
public:
    string intToRoman(int num) {
        const char* const hundreds[] = {"", "C", "CC", "CCC", "CD", "D", "DC", "DCC", "DCCC", "CM"};
        const char* const tens[] = {"", "X", "XX", "XXX", "XL", "L", "LX", "LXX", "LXXX", "XC"};
        const char* const ones[] = {"", "I", "II", "III", "IV", "V", "VI", "VII", "VIII", "IX"};
        return string(num / 1000, 'M') + hundreds[num / 100 % 10] + tens[num / 10 % 10] +
               ones[num % 10];
    }
};
