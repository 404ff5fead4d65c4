def choose(n: int, marked: set[int], memory: dict) -> int:
    word = 2**n - 1
    while word in marked:
        word -= 1
    return word
