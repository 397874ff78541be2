#ifndef KIT_GIVEN_ITERATOR
#define KIT_GIVEN_ITERATOR

#include <cstddef>
#include <memory>
#include <vector>

/// A copy goes on from the same place, by itself.
class Iterator {
public:
    Iterator(const std::vector<int>& nums) : items_(std::make_shared<std::vector<int>>(nums)) {}

    int next() { return items_->at(at_++); }
    bool hasNext() const { return at_ < items_->size(); }

private:
    std::shared_ptr<const std::vector<int>> items_;
    size_t at_ = 0;
};

#endif
