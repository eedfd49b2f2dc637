"""A thread-safe wrapper for cachetools' LRU cache, bounded by the total weight of its values."""

import threading
from collections.abc import Callable, Hashable
from copy import copy
from operator import itemgetter
from typing import Generic, TypeVar

from cachetools import LRUCache

K = TypeVar("K", bound=Hashable)
V = TypeVar("V")


class WeightedLRUCache(Generic[K, V]):
    def __init__(self, max_weight: int) -> None:
        self._cache: LRUCache[K, tuple[V, float]] = LRUCache(max_weight, getsizeof=itemgetter(1))
        self._lock = threading.Lock()

    def get(self, key: K) -> V | None:
        with self._lock:
            return self._cache[key][0] if key in self._cache else None

    def put(self, key: K, value: V, weight: int = 1) -> None:
        """A value heavier than the whole cache is still stored, and evicts all the others."""
        with self._lock:
            self._cache[key] = value, min(weight, self._cache.maxsize)

    def pop(self, key: K) -> V | None:
        with self._lock:
            return self._cache.pop(key)[0] if key in self._cache else None

    def items(self) -> list[tuple[K, V]]:
        """Least recently used first. Listing them does not count as a use."""
        with self._lock:
            snapshot = copy(self._cache)
        return [(key, value) for key, (value, _) in (snapshot.popitem() for _ in range(len(snapshot)))]

    def forget(self, is_unwanted: Callable[[V], bool] = lambda _: True) -> None:
        for key, value in self.items():
            if is_unwanted(value):
                self.pop(key)
