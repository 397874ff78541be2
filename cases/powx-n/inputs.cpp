// Zero is raised only to positive powers, and the answer lies within 10^4 of zero.
bool valid(double x, int n) {
    return (x != 0 || n > 0) && abs(pow(x, n)) <= 1e4;
}

// Almost every random pair gives a power that is too large or rounds to zero. So choose the
// exponent and the size of the answer, and work back to x.
tuple<double, int> generate(kit::Random& random, int /*size*/) {
    const long long bound = 1LL << random.between(1, 31);
    int n = static_cast<int>(random.between(-bound, bound - 1));
    if (random.chance(0.1)) n = random.chance(0.5) ? INT_MIN : INT_MAX;

    const double answer = pow(10, random.real(-3, 3.9));
    double x = min(n == 0 ? answer : pow(answer, 1.0 / n), 99.0);
    // Short decimals are easier to read, where rounding keeps the power in range.
    if (const double rounded = round(x * 100) / 100; random.chance(0.5) && valid(rounded, n)) {
        x = rounded;
    }
    return {random.chance(0.5) ? -x : x, n};
}
