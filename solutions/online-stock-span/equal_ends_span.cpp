// idea: Mistake: pops only lower prices, so an equal price ends the span.
// time: O(1) a call, amortised
// space: O(n)
// expect: WA
class StockSpanner {
public:
    int next(int price) {
        ++today;
        while (!unmatched.empty() && unmatched.top().price < price) unmatched.pop();
        const int higherDay = unmatched.empty() ? 0 : unmatched.top().day;
        unmatched.push({today, price});
        return today - higherDay;
    }

private:
    struct Quote {
        int day;
        int price;
    };
    int today = 0;
    stack<Quote> unmatched;
};
