"""Checks format and lint for `./run lint [NAME...]`. A name is a folder of src/, tests/ or bench/, such as sim/runner.

Much of clang-tidy's time goes on parsing the system's headers, so it reads as one unit all the targets of a row, such as
tests/sim. Those of `present` share a namespace and stay apart, as do programs. A unit that passed is skipped until its flags, the checks or a file that it includes change.
"""

import concurrent.futures
import dataclasses
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
import time
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build" / "lint"
WEB_BUILD = ROOT / "build" / "web"
PASSED = ROOT / ".cache" / "lint"
TREES = ("src", "tests", "bench")
OUR_FILES = "^{}/({})/".format(re.sub(r"([][.^$*+?(){}|\\])", r"\\\1", str(ROOT)), "|".join(TREES))
TIDY = [
    str(ROOT / ".cache" / "clang-tidy" / "bin" / "clang-tidy"),
    f"--config-file={ROOT / '.clang-tidy'}",
    # To clang-tidy, the sources inside a unity file are headers.
    f"--header-filter={OUR_FILES}",
    # libstdc++ 12 builds std::stable_sort on a function that it deprecates, and only clang objects.
    "--extra-arg=-Wno-deprecated-declarations",
    # Google Benchmark names its cases by __COUNTER__, which every compiler has.
    "--extra-arg=-Wno-c2y-extensions",
    "--quiet",
]


@dataclasses.dataclass
class Unit:
    """One unity file, and how it is compiled."""

    file: Path
    target: str
    folder: Path  # Of src/, tests/ or bench/.
    flags: list[str]
    compiler: str = "c++"  # That can follow its includes.

    @staticmethod
    def of(entry: dict[str, str]) -> "Unit":
        """From an entry of compile_commands.json."""
        file = Path(entry["file"])
        words = shlex.split(entry["command"].replace("-isystem ", "-isystem"))
        folder = Path(*file.relative_to(BUILD).parts[:-4])
        return Unit(file, file.parent.parent.stem, folder, words[1 : words.index("-o")])

    def digest(self, checks: bytes) -> str | None:
        """Of everything that could change the findings. None if the includes cannot be followed."""
        flags = [self.compiler, *self.flags]
        rule = subprocess.run([*flags, "-M", self.file], cwd=BUILD, capture_output=True, text=True, check=False)
        if rule.returncode != 0:
            return None
        digest = hashlib.sha256(checks + shlex.join(flags).encode())
        for included in re.findall(r"(?:\\.|[^\s\\])+", rule.stdout)[1:]:
            digest.update((BUILD / re.sub(r"\\(.)", r"\1", included)).read_bytes())
        return digest.hexdigest()


def merged(units: list[Unit]) -> list[Unit]:
    """Joins the units that may be read together."""
    groups: dict[str, list[Unit]] = {}
    for unit in units:
        tree, row = unit.folder.parts[:2]
        is_library = tree == "src" and unit.target != "corridor"
        joins = row != "present" and (is_library or unit.target.endswith(("_tests", "_bench")))
        groups.setdefault(f"{tree}_{row if tree != 'bench' else 'all'}" if joins else unit.target, []).append(unit)
    joined = []
    for name, group in groups.items():
        file = BUILD / "rows" / f"{name}.cpp"
        file.parent.mkdir(exist_ok=True)
        file.write_text("".join(unit.file.read_text() for unit in group))
        flags = dict.fromkeys(flag for unit in group for flag in unit.flags)
        joined.append(Unit(file, name, group[0].folder, list(flags)))
    return joined


def browser_unit() -> Unit:
    """All the sources that only a browser build has, as the configured `web` preset compiles its host."""
    entries = json.loads((WEB_BUILD / "compile_commands.json").read_text())
    command = next(entry["command"] for entry in entries if "hosts_web.dir/Unity" in entry["file"])
    compiler, *words = shlex.split(command.replace("-isystem ", "-isystem"))
    sysroot = Path(compiler).parent / "cache" / "sysroot"
    target = ["--target=wasm32-unknown-emscripten", f"--sysroot={sysroot}", f"-isystem{sysroot}/include/compat"]
    flags = [word for word in words[: words.index("-o")] if word != "-fwasm-exceptions"]
    file = BUILD / "rows" / "browser.cpp"
    file.parent.mkdir(exist_ok=True)
    sources = sorted([*ROOT.glob("src/*/*/browser/*.cpp"), *ROOT.glob("src/hosts/web/*.cpp")])
    file.write_text("".join(f'#include "{source}"\n' for source in sources))
    return Unit(file, "browser", Path("src/hosts/web"), target + flags, "clang++-19")


def say(text: str) -> None:
    print(text, file=sys.stderr, flush=True)


def check_format(names: list[str]) -> bool:
    """Whether every source in the named folders is as clang-format would write it."""
    sources = [file for tree in TREES for name in names for file in (ROOT / tree / name).rglob("*.[ch]pp")]
    return subprocess.run(["clang-format-19", "--dry-run", "--Werror", *sources], check=False).returncode == 0


def find_units(names: list[str]) -> list[Unit]:
    """Configures the lint preset, and returns the unity files of the named folders."""
    configure = ["cmake", "--preset", "lint", "--log-level=WARNING"]
    if subprocess.run(configure, cwd=ROOT, stdout=subprocess.DEVNULL, check=False).returncode != 0:
        sys.exit("lint: the lint preset does not configure")
    entries = json.loads((BUILD / "compile_commands.json").read_text())
    units = [Unit.of(entry) for entry in entries if Path(entry["file"]).parent.name == "Unity"]
    chosen = merged([unit for unit in units if any(map(Path(*unit.folder.parts[1:]).is_relative_to, names))])
    # Longest first, so that no core is left with a long one at the end.
    return sorted(chosen, key=lambda unit: unit.file.stat().st_size, reverse=True)


def check_unit(unit: Unit, checks: bytes) -> list[str]:
    """Returns the findings, each with its notes."""
    digest = unit.digest(checks)
    if digest and (PASSED / digest).exists():
        return []
    started = time.monotonic()
    command = [*TIDY, str(unit.file), "--", *unit.flags]
    tidy = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)
    say(f"lint: {unit.target} {'failed' if tidy.returncode else 'passed'} in {time.monotonic() - started:.0f} s")
    if tidy.returncode != 0:
        return re.split(r"(?m)^(?=/.*: error: )", tidy.stdout or tidy.stderr)
    # A file that was edited meanwhile has not been checked.
    if digest and digest == unit.digest(checks):
        (PASSED / digest).touch()
    return []


def main(names: list[str]) -> int:
    """Checks the named folders, or all of them, and returns the exit status."""
    known = sorted({folder.name for tree in TREES for folder in ROOT.glob(f"{tree}/*") if folder.is_dir()})
    if unknown := [name for name in names if not any((ROOT / tree / name).is_dir() for tree in TREES)]:
        say(f"lint: no folder is called {', '.join(unknown)}; choose from {', '.join(known)}")
        return 2
    in_browser = not names or "hosts/web" in names
    names = names or known

    formatted = check_format(names)
    units = find_units(names) + ([browser_unit()] if in_browser else [])
    version = subprocess.run([TIDY[0], "--version"], capture_output=True, check=True).stdout
    checks = version + (ROOT / ".clang-tidy").read_bytes() + shlex.join(TIDY).encode()
    PASSED.mkdir(parents=True, exist_ok=True)
    with concurrent.futures.ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        findings = list(pool.map(lambda unit: check_unit(unit, checks), units))

    # A finding in a header comes from every unit that includes it.
    print("".join(dict.fromkeys(finding for found in findings for finding in found)), end="", flush=True)
    passed = [not found for found in findings]
    say(f"lint: format {'passed' if formatted else 'failed'}; {sum(passed)} of {len(units)} units passed")
    return 0 if formatted and all(passed) else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
