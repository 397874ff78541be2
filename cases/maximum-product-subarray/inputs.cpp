// The extreme products of the subarrays that end at the latest number.
struct Products {
    long long smallest = 1;
    long long largest = 1;

    Products after(long long number) const {
        const auto [low, high] = minmax({number, smallest * number, largest * number});
        return {low, high};
    }

    bool fit() const { return smallest >= INT_MIN && largest <= INT_MAX; }
};

// The product of every subarray fits in an int.
bool valid(const vector<int>& nums) {
    Products products;
    for (const int number : nums) {
        products = products.after(number);
        if (!products.fit()) return false;
    }
    return true;
}

// Random products soon overflow, so put in a 0 or a 1 wherever one would.
tuple<vector<int>> generate(kit::Random& random, int size) {
    vector<int> nums(clamp(size, 1, 20'000));
    const int bound = random.chance(0.5) ? 3 : 10;
    const double units = random.chance(0.5) ? 0 : random.real(0, 1);
    const bool zeros = random.chance(0.6);
    Products products;
    for (int& number : nums) {
        number = random.between(1, random.chance(units) ? 1 : bound);
        if (random.chance(0.5)) number = -number;
        if (zeros && random.chance(0.1)) number = 0;
        if (!products.after(number).fit()) number = zeros ? 0 : 1;
        products = products.after(number);
    }
    return {nums};
}
