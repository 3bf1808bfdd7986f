#!/usr/bin/env python3
"""Checks that the corpus gets the same verdicts under other compilers. See README.md."""

import argparse
import os
import shlex
import subprocess
import sys
from dataclasses import dataclass, field
from pathlib import Path

sys.dont_write_bytecode = True
import run

CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "grid-judge-toolchains"


@dataclass
class Toolchain:
    suffixes: tuple[str, ...]
    packages: str
    # For each name that the judge looks for, the command in the toolchain's `bin` folder.
    commands: dict[str, str] = field(default_factory=dict)

    def install(self, home: Path) -> Path:
        """Gives the folder to put first on the PATH."""
        if not (home / "bin").exists():
            create = ["micromamba", "create", "--quiet", "--yes", "--channel", "conda-forge"]
            subprocess.run([*create, "--prefix", home, *self.packages.split()], check=True)
        if not self.commands:
            return home / "bin"
        folder = home / "as-gcc"
        folder.mkdir(exist_ok=True)
        for name, command in self.commands.items():
            (folder / name).write_text(f'#!/bin/sh\nexec {shlex.quote(str(home))}/bin/{command} "$@"\n')
            (folder / name).chmod(0o755)
        return folder


TOOLCHAINS = {
    "gcc-15": Toolchain((".c", ".cpp"), "gcc=15 gxx=15"),
    "clang": Toolchain(
        (".c", ".cpp"),
        "clang clangxx libcxx-devel compiler-rt",
        {"gcc": "clang", "g++": "clang++ -stdlib=libc++"},
    ),
    "jdk-8": Toolchain((".java",), "openjdk=8"),
    "jdk-25": Toolchain((".java",), "openjdk=25"),
    "python-3.8": Toolchain((".py",), "python=3.8"),
    "python-3.14": Toolchain((".py",), "python=3.14"),
    "node-24": Toolchain((".js",), "nodejs=24"),
}


def holds(name: str, judge: str, first: int | None) -> bool:
    toolchain = TOOLCHAINS[name]
    path = f"{toolchain.install(CACHE / name)}{os.pathsep}{os.environ['PATH']}"
    entries = [it for it in run.read_entries() if it.program.endswith(toolchain.suffixes)]
    filters = [f"{it.name}/{it.program}" for it in entries[:first]]
    print(f"\n== {name}", flush=True)
    command = [sys.executable, run.__file__, "--verdicts-only", "--judge", judge, *filters]
    return subprocess.run(command, env=os.environ | {"PATH": path}).returncode == 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="TOOLCHAIN", help=", ".join(TOOLCHAINS))
    parser.add_argument("--judge", metavar="PATH", help="by default, a release build of this checkout")
    parser.add_argument("--first", metavar="N", type=int, help="only so many entries for each")
    args = parser.parse_intermixed_args()
    if unknown := set(args.names) - set(TOOLCHAINS):
        parser.error(f"no toolchain is named {', '.join(unknown)}")

    judge = args.judge or run.build_judge()
    failed = [name for name in args.names or TOOLCHAINS if not holds(name, judge, args.first)]
    print(f"\nfailed: {', '.join(failed)}" if failed else "\nevery toolchain holds")
    return int(bool(failed))


if __name__ == "__main__":
    sys.exit(main())
