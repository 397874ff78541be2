// idea: Take any course that waits for nothing, which may free others. A cycle is never freed.
// time: O(n + e)
// space: O(n + e)
class Solution {
    public int[] findOrder(int numCourses, int[][] prerequisites) {
        List<List<Integer>> unlocks = new ArrayList<>();
        for (int course = 0; course < numCourses; course++) unlocks.add(new ArrayList<>());
        int[] waitsFor = new int[numCourses];
        for (int[] rule : prerequisites) {
            unlocks.get(rule[1]).add(rule[0]);
            waitsFor[rule[0]]++;
        }
        int[] order = new int[numCourses];
        int freed = 0;
        for (int course = 0; course < numCourses; course++) {
            if (waitsFor[course] == 0) order[freed++] = course;
        }
        for (int taken = 0; taken < freed; taken++) {
            for (int later : unlocks.get(order[taken])) {
                if (--waitsFor[later] == 0) order[freed++] = later;
            }
        }
        return freed == numCourses ? order : new int[0];
    }
}
