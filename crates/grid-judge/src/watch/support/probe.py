import os as judge_os

judge_file = judge_os.open("judge.recording", judge_os.O_WRONLY | judge_os.O_CREAT)
judge_counts = [0] * 10000
judge_total = 0


# The program may give any built-in name to a variable of its own, so those are bound here.
def judge_numbers(value: object, depth: int, isinstance=isinstance, len=len, int=int, str=str,
                  float=float, dict=dict, list=list, ord=ord, hasattr=hasattr, abs=abs) -> list:
    if isinstance(value, (int, float)):
        return [int(value)] if abs(value) < 1e15 else [10**15]
    if isinstance(value, str):
        digits = "".join(c if c in "-0123456789" else " " for c in value[:20]).split()
        return digits or [ord(c) for c in value[:2] if len(value) == 1]
    items = value.items() if isinstance(value, dict) else value
    if not hasattr(items, "__len__"):
        items = value.__dict__.values() if hasattr(value, "__dict__") else ()
    if depth == 0 or len(items) > 6 or not hasattr(items, "__iter__"):
        return []
    return [number for item in list(items) for number in judge_numbers(item, depth - 1)]


def judge_probe(site: int, *values: object, str=str, type=type, int=int) -> bool:
    global judge_total
    judge_total += 1
    judge_counts[site] += 1
    if judge_total == MOST_EVENTS:
        judge_os.write(judge_file, b"cut\n")
    if judge_total > MOST_EVENTS + EVENTS_AFTER_THE_CUT:
        raise SystemExit
    if judge_counts[site] <= MOST_EVENTS_OF_A_SITE or judge_total >= MOST_EVENTS:
        numbers = [site]
        for value in values:
            try:
                numbers += [value] if type(value) is int and -1e15 < value < 1e15 else judge_numbers(value, 2)
            except Exception:
                pass  # Such as a class that has a length only in its instances.
        judge_os.write(judge_file, (" ".join([str(it) for it in numbers[:9]]) + "\n").encode())
    return True

