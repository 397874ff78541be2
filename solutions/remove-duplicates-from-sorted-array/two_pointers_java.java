// idea: Equal numbers are neighbours, so keep a number only if it differs from the last one kept.
// time: O(n)
// space: O(1)
class Solution {
    public int removeDuplicates(int[] nums) {
        int kept = 1;
        for (int i = 1; i < nums.length; i++) {
            if (nums[i] != nums[kept - 1]) nums[kept++] = nums[i];
        }
        return kept;
    }
}
