# Theorem 5. A word above a marked word is safe. If there
# is none, guess a least-used maximal unmarked word.

def choose(n: int, marked: set[int], memory: dict) -> int:
    bits = [1 << i for i in range(n)]

    def unmarked_above(word: int) -> set[int]:
        return {word | bit for bit in bits} - marked - {word}

    # All above the words of the last crucial
    # moment is marked, so look at the newer ones.
    new = marked - memory.get("closed", set())
    safe = [y for x in new for y in unmarked_above(x)]
    if safe:
        return min(safe)

    # A crucial moment. `count` has the maximal
    # unmarked words, each with its uses.
    count = memory.setdefault("count", {2**n - 1: 0})
    for x in new:
        count.pop(x, None)
        for y in {x & ~bit for bit in bits} - marked:
            if not unmarked_above(y):
                count[y] = 0
    memory["closed"] = marked

    _, guess = min(zip(count.values(), count))
    count[guess] += 1
    return guess
