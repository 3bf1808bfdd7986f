#!/usr/bin/env python3
"""Judges the corpus, and holds each report against the truth and against its pin. See README.md."""

import argparse
import difflib
import json
import statistics
import subprocess
import sys
import tempfile
import time
import tomllib
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

HERE = Path(__file__).resolve().parent
PINS = HERE / "pins.tsv"
# Every program here compiles, so CE is as much a fault of the run as a crash of the judge.
VERDICTS = {"AC", "WA", "TLE", "RE", "MLE", "OLE"}


@dataclass
class Entry:
    """One row of a problem's table."""

    name: str
    problem: str
    program: str
    edits: list[list[str]] = field(default_factory=list)
    options: list[str] = field(default_factory=list)
    patch: bool = False
    right: bool = False
    verdicts: list[str] = field(default_factory=list)
    true_names: list[str] = field(default_factory=list)
    true_steps: list[str] | None = None
    true_lines: list[str | int] = field(default_factory=list)

    def base(self) -> bytes:
        return (HERE / "programs" / self.problem / self.program).read_bytes()

    def source(self) -> bytes:
        source = self.base()
        for old, new in self.edits:
            if (count := source.count(old.encode())) != 1:
                raise ValueError(f"{self.name}: {old!r} matches {count} times")
            source = source.replace(old.encode(), new.encode())
        return source

    def faulty_lines(self) -> set[int]:
        lines, faulty = self.source().splitlines(), set()
        for place in self.true_lines:
            if isinstance(place, int):
                found = {place}
            else:
                found = {number for number, line in enumerate(lines, 1) if place.encode() in line}
            if not found:
                raise ValueError(f"{self.name}: no line has {place!r}")
            faulty |= found
        if not faulty:
            changes = difflib.SequenceMatcher(None, self.base().splitlines(), lines).get_opcodes()
            for change, _, _, start, end in changes:
                if change != "equal":
                    # A deleted line can only be pointed at through its neighbours.
                    faulty.update(range(start + 1, end + 1) or (start, start + 1))
        return faulty

    def write(self, folder: Path) -> Path:
        path = folder / self.name / self.program
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(self.source())
        return path


@dataclass
class Told:
    """What a report says, or what a pin asks of it. A pin's verdict may be empty."""

    verdict: str = ""
    names: set[str] = field(default_factory=set)
    line: int | None = None
    patch: bool = False
    watched: list[str] = field(default_factory=list)
    seconds: float = 0
    shown: set[int] = field(default_factory=set)


def read_entries() -> Iterator[Entry]:
    for table in sorted(HERE.glob("*.toml")):
        for name, row in tomllib.loads(table.read_text("utf-8")).items():
            yield Entry(f"{table.stem}/{name}", table.stem, **row)


def read_pins() -> dict[str, Told]:
    rows = (row.split("\t") for row in PINS.read_text().splitlines()[1:])
    return {
        name: Told(verdict, set(names.split()), int(line) if line else None, bool(patch))
        for name, verdict, names, line, patch in rows
    }


def write_pins(entries: list[Entry], pins: dict[str, Told]) -> None:
    rows = ["entry\tverdict\tnames\tline\tpatch\n"]
    for entry in entries:
        if pin := pins.get(entry.name):
            names, line = " ".join(sorted(pin.names)), pin.line or ""
            rows.append(f"{entry.name}\t{pin.verdict}\t{names}\t{line}\t{'patch' * pin.patch}\n")
    PINS.write_text("".join(rows), newline="\n")


def build_judge() -> str:
    command = "cargo build --release -p grid-judge --message-format=json-render-diagnostics"
    messages = subprocess.check_output(command.split(), cwd=HERE).splitlines()
    return next(filter(None, (json.loads(it).get("executable") for it in reversed(messages))))


def run_judge(judge: str, entry: Entry, may_patch: bool) -> Told:
    with tempfile.TemporaryDirectory() as folder:
        command = [judge, entry.problem, "--json", "--lang", "en", "--save", f"{folder}/saved"]
        command += entry.options if may_patch else [*entry.options, "--no-patch"]
        command.append(str(entry.write(Path(folder))))
        start = time.monotonic()
        run = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True)
        seconds = time.monotonic() - start
    if run.returncode not in (0, 1):
        sys.stderr.write(run.stderr.decode(errors="replace"))
        return Told(f"exit-{run.returncode}", seconds=seconds)
    report = json.loads(run.stdout)
    names, shown = set(report["mistakes"]), set(report["lines"])
    watched = list(dict.fromkeys(step["kind"] for step in report.get("watched") or []))
    return Told(report["verdict"], names, report["line"], bool(report["patch"]), watched, seconds, shown)


def true_part(entry: Entry, told: Told) -> Told:
    """All that may be pinned: a wrong program's AC is no more wanted than a false name."""
    is_true = (told.verdict == "AC") == entry.right and told.verdict in VERDICTS
    names = told.names & set(entry.true_names)
    line = told.line if told.line in entry.faulty_lines() else None
    return Told(told.verdict if is_true else "", names, line, told.patch)


def beyond(one: Told, other: Told) -> list[str]:
    """What `one` tells and `other` does not. Any true line is as good as another."""
    more = sorted(one.names - other.names)
    more += ["line"] * bool(one.line and not other.line)
    return more + ["patch"] * (one.patch and not other.patch)


def falsehoods(entry: Entry, told: Told) -> list[str]:
    false = sorted(told.names - set(entry.true_names))
    if entry.true_steps is not None:
        false += [kind for kind in told.watched if kind not in entry.true_steps]
    if entry.right:
        false += [told.verdict] * (told.verdict != "AC") + told.watched
    return false


def compare(entry: Entry, told: Told, pin: Told, verdicts_only: bool) -> dict[str, list[str]]:
    """The differences, by kind. Those in capitals are failures."""
    true, allowed = true_part(entry, told), entry.verdicts or [pin.verdict]
    is_changed = told.verdict not in VERDICTS or bool(pin.verdict) and told.verdict not in allowed
    found = {"CHANGED": [f"from {pin.verdict or 'no verdict'}"] * is_changed}
    if not verdicts_only:
        found["LOST"] = beyond(true_part(entry, pin), true)
        found["FALSE"] = falsehoods(entry, told)
        found["gained"] = ["verdict"] * bool(true.verdict and not pin.verdict) + beyond(true, pin)
    found["missed"] = ["its fault"] * (told.verdict == "AC" and not entry.right)
    return {kind: what for kind, what in found.items() if what}


def describe(entry: Entry, told: Told, differences: dict[str, list[str]]) -> str:
    doubt = "?" * (told.line not in entry.faulty_lines())
    words = [*sorted(told.names), f"line {told.line}{doubt}" if told.line else "", "patch" * told.patch]
    words.append(f"watched {','.join(told.watched)}" if told.watched else "")
    words += [f"[{kind} {' '.join(what)}]" for kind, what in differences.items()]
    head = f"{next(iter(differences), 'ok'):7} {entry.name:44} {told.seconds:5.1f} s  {told.verdict:3}"
    return " ".join(filter(None, [head, *words])).rstrip()


def print_figures(results: list[tuple[Entry, Told]]) -> None:
    wrong = [(entry, told, true_part(entry, told)) for entry, told in results if not entry.right]
    right = [(entry, told) for entry, told in results if entry.right]
    figures = [
        ("wrong programs failed", [true.verdict for _, _, true in wrong]),
        ("  marked on a faulty line", [true.line for _, _, true in wrong]),
        ("  told a true name", [true.names for _, _, true in wrong]),
        ("  seen to take a wrong step", [told.watched for _, told, _ in wrong]),
        ("  told a false name or step", [falsehoods(entry, told) for entry, told, _ in wrong]),
        ("  patched, of those searched", [told.patch for entry, told, _ in wrong if entry.patch]),
        ("shown lines that are faulty", [it in entry.faulty_lines() for entry, told, _ in wrong for it in told.shown]),
        ("right programs accused", [told.verdict != "AC" or told.names for _, told in right]),
        ("  seen to take a wrong step", [told.watched for _, told in right]),
    ]
    for label, cases in figures:
        if cases:
            count = sum(map(bool, cases))
            print(f"{label:36} {count:3} of {len(cases):3} ({count / len(cases):.0%})")
    times = [told.seconds for _, told in results]
    print(f"median {statistics.median(times):.1f} s, longest {max(times):.1f} s, in all {sum(times):.0f} s")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("filters", nargs="*", metavar="FILTER", help="part of PROBLEM/ENTRY/PROGRAM")
    parser.add_argument("--judge", metavar="PATH", help="by default, a release build of this checkout")
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--pin", action="store_true", help="rewrite the pins of the entries that are run")
    mode.add_argument("--verdicts-only", action="store_true", help="compare nothing but verdicts")
    mode.add_argument("--write", metavar="DIR", type=Path, help="only write the edited programs out")
    args = parser.parse_intermixed_args()

    entries = list(read_entries())
    chosen = [it for it in entries if any(word in f"{it.name}/{it.program}" for word in args.filters or [""])]
    if not chosen:
        parser.error("no entry matches")
    try:
        for entry in chosen:
            entry.faulty_lines()  # A bad row should not show only minutes into the run.
    except (OSError, ValueError) as error:
        parser.error(str(error))
    if args.write:
        print(*(entry.write(args.write) for entry in chosen), sep="\n")
        return 0

    judge, pins, results, failures = args.judge or build_judge(), read_pins(), [], 0
    for entry in chosen:
        told = run_judge(judge, entry, may_patch=entry.patch and not args.verdicts_only)
        if args.pin:
            pins[entry.name] = true_part(entry, told)
            write_pins(entries, pins)
        differences = compare(entry, told, pins.get(entry.name, Told()), args.verdicts_only)
        print(describe(entry, told, differences), flush=True)
        failures += any(map(str.isupper, differences))
        results.append((entry, told))
    print()
    if not args.verdicts_only:
        print_figures(results)
    print(f"{len(chosen) - failures} of {len(chosen)} entries hold")
    return int(failures > 0)


if __name__ == "__main__":
    sys.exit(main())
