"""What the probes of a watched Python program call. `record/recording.rs` tells of the two files."""
import atexit
import json
from collections import defaultdict, deque

MOST_ITEMS = 8
MOST_CHARACTERS = 200
INFINITY = 10**15


def judge_start() -> None:
    """A warm server keeps this module, so each run begins here."""
    global lines, turns, calls
    global most_turns, cut_at, tail_length, switched_probe, switched_turn
    lines, turns, calls = [], defaultdict(int), 0
    with open("judge.orders") as orders:
        most_turns, cut_at, tail_length, switched_probe, switched_turn = map(int, orders.read().split())
    atexit.register(end)


def judge_note(probe: int, value: object) -> object:
    global calls
    calls += 1
    turns[probe] += 1
    if calls >= cut_at:
        if calls == cut_at:
            lines.append("cut")
        if calls > cut_at + tail_length:
            raise SystemExit
    elif turns[probe] > most_turns:
        return value
    if type(value) is int and -INFINITY < value < INFINITY:
        lines.append(f"{probe} {value}")
    elif type(value) is bool:
        lines.append(f"{probe} true" if value else f"{probe} false")
    else:
        lines.append(f"{probe} {json.dumps(plain(value, 2))}")
    return value


def judge_test(probe: int, value: object) -> object:
    if probe == switched_probe and turns[probe] == switched_turn:
        value = not value
    judge_note(probe, bool(value))
    return value


def plain(value: object, depth: int) -> object:
    """The value in JSON's terms. Nothing here runs the program's own code, or uses up an iterator."""
    if value is None or isinstance(value, bool):
        return value
    if isinstance(value, (int, float)):
        return value if abs(value) < INFINITY else {}
    if isinstance(value, str):
        return value if len(value) <= MOST_CHARACTERS and value.isascii() else {}
    if isinstance(value, complex):
        return {"fields": [plain(value.real, 0), plain(value.imag, 0)]}
    if isinstance(value, (list, tuple, deque, set, frozenset)):
        if depth == 0 or len(value) > MOST_ITEMS:
            return {"length": len(value)}
        return [plain(item, depth - 1) for item in value]
    fields = value if isinstance(value, dict) else getattr(value, "__dict__", {})
    if depth == 0 or len(fields) > MOST_ITEMS or callable(value):
        return {}
    return {"fields": [plain(field, depth - 1) for field in fields.values()]}


def end() -> None:
    lines.append(f"end {calls}\n")
    with open("judge.recording", "w") as recording:
        recording.write("\n".join(lines))
