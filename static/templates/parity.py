# Proposition 4. Every sum of marked words is safe.

def choose(n: int, marked: set[int], memory: dict) -> int:
    # Gaussian elimination over GF(2), on the new word.
    basis = memory.setdefault("basis", [])
    for word in marked - memory.get("seen", set()):
        for vector in basis:
            word = min(word, word ^ vector)
        if word != 0:
            basis.append(word)
    memory["seen"] = marked

    # The first words of the span. One more than
    # are marked is enough.
    sums = [0]
    for vector in sorted(basis):
        if len(sums) <= len(marked):
            sums += [word ^ vector for word in sums]

    safe = set(sums) - marked
    if safe:
        return min(safe)
    return min(set(range(len(marked) + 1)) - marked)
