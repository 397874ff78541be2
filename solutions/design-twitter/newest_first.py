# idea: Put each author's newest tweet in a heap. A tweet that is taken gives way to the one before.
# time: O(f) for a feed of f authors, O(1) for other calls
# space: O(tweets + follows)
from collections import defaultdict
from heapq import heapify, heappop, heappush


class Twitter:
    def __init__(self) -> None:
        self.clock = 0  # It runs backwards, because heapq hands out the least item.
        self.tweets: defaultdict[int, list[tuple[int, int]]] = defaultdict(list)
        self.followed: defaultdict[int, set[int]] = defaultdict(set)

    def postTweet(self, userId: int, tweetId: int) -> None:
        self.clock -= 1
        self.tweets[userId].append((self.clock, tweetId))

    def getNewsFeed(self, userId: int) -> list[int]:
        heap = []
        for author in self.followed[userId] | {userId}:
            if tweets := self.tweets[author]:
                heap.append((tweets[-1], author, len(tweets) - 1))
        heapify(heap)
        feed: list[int] = []
        while heap and len(feed) < 10:
            (_, tweet_id), author, index = heappop(heap)
            feed.append(tweet_id)
            if index > 0:
                heappush(heap, (self.tweets[author][index - 1], author, index - 1))
        return feed

    def follow(self, followerId: int, followeeId: int) -> None:
        self.followed[followerId].add(followeeId)

    def unfollow(self, followerId: int, followeeId: int) -> None:
        self.followed[followerId].discard(followeeId)
