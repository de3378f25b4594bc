"""Times `corridor bench` and Extreme Tux Racer by turns on one display, for `./run peer [ROUNDS]`.

A shared machine's speed drifts by a fifth from minute to minute, so each round's scenes are compared with the race
of that round. Times are in milliseconds.
"""

import dataclasses
import json
import os
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

BUILD = Path(__file__).resolve().parent.parent / "build" / "release"
PEER = "Extreme Tux Racer"
STILL = "trunk, held on one frame"
PEER_OPTIONS = "[fullscreen] 1\n[res_type] 0\n[framerate] 0\n[sound_volume] 0\n[music_volume] 0\n"
# Each key with the seconds to wait before it: choose a player, then Practice, the first course, and skip its intro.
KEYS_TO_A_RACE = [(2.5, "Return"), (0.5, "Down"), (0.5, "Return"), (0.5, "Return"), (2.0, "Return")]
RACE_SECONDS = 12


@dataclasses.dataclass
class Timing:
    """The median and the 99th percentile of one scene's frame times."""

    median: float
    p99: float


def time_ours(*flags: str) -> dict[str, Timing]:
    """Runs `corridor bench` at low quality, and returns its timings by scene, place and region."""
    command = [str(BUILD / "corridor"), "bench", "--quality", "low", *flags]
    printed = subprocess.run(command, stdout=subprocess.PIPE, check=True)
    report = json.loads(printed.stdout)
    # The game times every region that it finds in content/approved. One may have the same id as a place.
    regions = [{**region, "name": f"region {region['name']}"} for region in report.get("regions", [])]
    scenes = report.get("scenes", []) + report["places"] + regions
    return {scene["name"]: Timing(scene["frame_ms_median"], scene["frame_ms_p99"]) for scene in scenes}


def time_peer(home: Path) -> Timing:
    """Steers the peer into a race and times its buffer swaps. Its settings and the log go under `home`."""
    options = home / ".config" / "etr"
    options.mkdir(parents=True, exist_ok=True)
    for name in ("options", "options.txt"):
        (options / name).write_text(PEER_OPTIONS)
    surroundings = {
        **os.environ,
        "HOME": str(home),
        "XDG_CONFIG_HOME": str(options.parent),
        "ALSOFT_DRIVERS": "null",
        # LD_PRELOAD cannot hold a path with a space in it.
        "LD_LIBRARY_PATH": str(BUILD),
        "LD_PRELOAD": "libswap_log.so",
    }
    log = home / "swaps"
    with log.open("w") as printed, subprocess.Popen("/usr/games/etr", env=surroundings, stdout=printed) as peer:
        try:
            for wait, key in KEYS_TO_A_RACE:
                time.sleep(wait)
                subprocess.run(["xdotool", "mousemove", "5", "5", "key", key], check=True)
            time.sleep(0.5)
            start = 1000 * time.monotonic()
            time.sleep(RACE_SECONDS)
        finally:
            peer.terminate()
    swaps = [float(line.split()[1]) for line in log.read_text().splitlines() if line.startswith("swap ")]
    frames = sorted(later - earlier for earlier, later in zip(swaps, swaps[1:]) if earlier >= start)
    return Timing(statistics.median(frames), frames[len(frames) * 99 // 100])


def spread(values: list[float], places: int) -> str:
    """As "median (least to greatest)"."""
    return f"{statistics.median(values):.{places}f} ({min(values):.{places}f} to {max(values):.{places}f})"


def main(round_count: int) -> None:
    """Plays the rounds and prints a Markdown table."""
    rounds = []
    with tempfile.TemporaryDirectory() as home:
        for number in range(round_count):
            print(f"peer: round {number + 1} of {round_count}", file=sys.stderr)
            still = time_ours("--still", "--place", "trunk")["trunk"]
            rounds.append({**time_ours(), PEER: time_peer(Path(home)), STILL: still})
    print("| Scene | Median, ms | 99th percentile ÷ median | Frame rate ÷ the peer's |\n|---|---|---|---|")
    for name in rounds[0]:
        medians = spread([timed[name].median for timed in rounds], 1)
        tails = spread([timed[name].p99 / timed[name].median for timed in rounds], 2)
        leads = spread([timed[PEER].median / timed[name].median for timed in rounds], 2)
        print(f"| {name} | {medians} | {tails} | {'' if name in (PEER, STILL) else leads} |")


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 5)
