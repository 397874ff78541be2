// idea: Add the shorter number into the longer one, from the last digit to the first.
// time: O(n)
// space: O(1), besides the answer
class Solution {
public:
    string addBinary(string a, string b) {
        if (a.size() < b.size()) swap(a, b);
        int carry = 0;
        for (int i = ssize(a) - 1, j = ssize(b) - 1; i >= 0; --i, --j) {
            const int total = (a[i] - '0') + (j >= 0 ? b[j] - '0' : 0) + carry;
            a[i] = '0' + total % 2;
            carry = total / 2;
        }
        return carry == 1 ? "1" + a : a;
    }
};
