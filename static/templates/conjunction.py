# Proposition 3. A word is safe if it agrees with the
# marked words wherever they all agree.

def choose(n: int, marked: set[int], memory: dict) -> int:
    if not marked:
        return 0

    # The positions where the marked words differ.
    some = min(marked)
    free = 0
    for word in marked:
        free |= word ^ some

    # The first words that fit. One more than
    # are marked is enough.
    fitting = [some & ~free]
    for i in range(n):
        if free >> i & 1 and len(fitting) <= len(marked):
            fitting += [word | 1 << i for word in fitting]

    safe = set(fitting) - marked
    if safe:
        return min(safe)
    return min(set(range(len(marked) + 1)) - marked)
