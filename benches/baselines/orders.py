"""The worst case of a generator on `monotone` at n = 3, by trying every order. Usage: orders.py FILE"""

import copy
import json
import runpy
import sys
import time

N = 3
choose = runpy.run_path(sys.argv[1])["choose"]


def worst(language: set[int], marked: set[int], memory: dict) -> int:
    unmarked = language - marked
    if not unmarked:
        return 0
    memory = copy.deepcopy(memory)
    mistake = choose(N, set(marked), memory) not in unmarked
    return mistake + max(worst(language, marked | {word}, memory) for word in unmarked)


def is_monotone(language: set[int]) -> bool:
    return all(word | 1 << i in language for word in language for i in range(N))


start = time.perf_counter()
languages = [{word for word in range(2**N) if members >> word & 1} for members in range(1, 2**2**N)]
mistakes = max(worst(language, set(), {}) for language in languages if is_monotone(language))
print(json.dumps({"mistakes": mistakes, "ms": 1000 * (time.perf_counter() - start)}))
