# idea: A new price absorbs the spans of the prices on the stack that are no higher.
# time: O(1) a call, amortised
# space: O(n)
class StockSpanner:
    def __init__(self) -> None:
        self.stack: list[tuple[int, int]] = []  # Falling prices, each with its span.

    def next(self, price: int) -> int:
        span = 1
        while self.stack and self.stack[-1][0] <= price:
            span += self.stack.pop()[1]
        self.stack.append((price, span))
        return span
