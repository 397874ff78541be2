package judge.nodes;

import java.util.ArrayList;
import java.util.List;

/** An integer, or a list of such. */
public class NestedInteger {
    private Integer integer;
    private final List<NestedInteger> list = new ArrayList<>();

    public NestedInteger() {}

    public NestedInteger(int value) {
        integer = value;
    }

    public boolean isInteger() {
        return integer != null;
    }

    public Integer getInteger() {
        return integer;
    }

    public List<NestedInteger> getList() {
        return list;
    }

    public void setInteger(int value) {
        integer = value;
        list.clear();
    }

    public void add(NestedInteger item) {
        integer = null;
        list.add(item);
    }

    @Override
    public String toString() {
        return String.valueOf(isInteger() ? integer : list);
    }
}
