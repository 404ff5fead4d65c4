# Keep every clause that fits the marked words, and output
# a word that satisfies them all. That takes solving SAT.
from itertools import combinations, product

WIDTH = 3  # the most literals in a clause

def choose(n: int, marked: set[int], memory: dict) -> int:
    # The clause (1, -3) is x1 or not x3.
    def satisfies(word: int, clause: tuple) -> bool:
        for literal in clause:
            bit = word >> (n - abs(literal)) & 1
            if bit == (literal > 0):
                return True
        return False

    if not marked:
        signed = [(i, -i) for i in range(1, n + 1)]
        memory["clauses"] = [
            clause
            for width in range(1, WIDTH + 1)
            for variables in combinations(signed, width)
            for clause in product(*variables)
        ]
    memory["clauses"] = clauses = [
        clause for clause in memory["clauses"]
        if all(satisfies(word, clause) for word in marked)
    ]

    for word in range(2**n):
        if word in marked:
            continue
        if all(satisfies(word, c) for c in clauses):
            return word
    # None is safe, so the next word removes a clause.
    return min(set(range(len(marked) + 1)) - marked)
