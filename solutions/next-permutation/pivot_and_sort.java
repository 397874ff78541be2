// idea: Sort the falling tail, then swap the number before it with the first larger one in it.
// time: O(n log n)
// space: O(1)
class Solution {
    public void nextPermutation(int[] nums) {
        int tail = nums.length - 1;
        while (tail > 0 && nums[tail - 1] >= nums[tail]) tail--;
        Arrays.sort(nums, tail, nums.length);
        if (tail == 0) return;
        int pivot = nums[tail - 1];
        int larger = tail;
        while (nums[larger] <= pivot) larger++;
        nums[tail - 1] = nums[larger];
        nums[larger] = pivot;
    }
}
