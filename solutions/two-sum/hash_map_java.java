// idea: Remember where each number was seen, and look up the partner that the next one needs.
// time: O(n)
// space: O(n)
class Solution {
    public int[] twoSum(int[] nums, int target) {
        Map<Integer, Integer> indexOf = new HashMap<>();
        for (int i = 0; i < nums.length; i++) {
            Integer partner = indexOf.get(target - nums[i]);
            if (partner != null) return new int[] {partner, i};
            indexOf.put(nums[i], i);
        }
        return new int[0];
    }
}
