#ifndef KIT_GIVEN_NESTED
#define KIT_GIVEN_NESTED

#ifndef KIT_CALL
#include "call.hpp"
#endif

class NestedInteger {
public:
    NestedInteger() = default;
    NestedInteger(int value) : is_integer_(true), integer_(value) {}

    bool isInteger() const { return is_integer_; }
    int getInteger() const { return integer_; }
    const std::vector<NestedInteger>& getList() const { return list_; }
    std::vector<NestedInteger>& getList() { return list_; }

    void setInteger(int value) { *this = NestedInteger(value); }
    void add(const NestedInteger& item) {
        list_.push_back(item);
        is_integer_ = false;
    }

private:
    bool is_integer_ = false;
    int integer_ = 0;
    std::vector<NestedInteger> list_;
};

template <>
struct kit_runtime::Codec<NestedInteger> {
    static NestedInteger read() {
        const int count = kit_runtime::read<int>();
        if (count < 0) return kit_runtime::read<int>();
        NestedInteger nested;
        for (int left = count; left > 0; --left) nested.getList().push_back(read());
        return nested;
    }
    static void write(const NestedInteger& nested) {
        if (nested.isInteger()) {
            kit_runtime::write(-1);
            return kit_runtime::write(nested.getInteger());
        }
        kit_runtime::write(static_cast<int>(nested.getList().size()));
        for (const NestedInteger& item : nested.getList()) write(item);
    }
};

#endif
