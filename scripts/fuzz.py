"""Feeds a parser texts for some minutes, and keeps some texts for each kind of failure in output/fuzz/."""

import argparse
import sys
import time
import traceback
import warnings
from collections import Counter
from itertools import count
from pathlib import Path
from random import Random

ROOT = Path(__file__).parents[1]
SLOW_SECONDS, KEPT_OF_A_KIND = 5, 4
sys.path.insert(0, str(ROOT / "tests"))


def main():
    import fuzzing

    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parser", choices=["graph", "code"])
    parser.add_argument("--minutes", type=float, default=10)
    parser.add_argument("--seed", type=int, default=0, help="that of the first text")
    arguments = parser.parse_args()
    make, attempt = (getattr(fuzzing, f"{verb}_{arguments.parser}") for verb in ("some", "try"))
    folder, end = ROOT / "output" / "fuzz", time.monotonic() + 60 * arguments.minutes
    folder.mkdir(parents=True, exist_ok=True)
    warnings.simplefilter("error")

    outcomes = Counter()
    for seed in count(arguments.seed):
        text, start = make(Random(seed)), time.process_time()
        try:
            outcome = "taken" if attempt(text) else "refused"
            assert time.process_time() - start < SLOW_SECONDS
        except Exception as error:
            frame = traceback.extract_tb(error.__traceback__)[-1]
            outcome = f"{type(error).__name__} at {Path(frame.filename).name}:{frame.lineno}"
            if outcomes[outcome] < KEPT_OF_A_KIND:
                (kept := folder / f"{arguments.parser}-{seed}.txt").write_bytes(text.encode(errors="backslashreplace"))
                print(f"{kept}: {outcome}", flush=True)
        outcomes[outcome] += 1
        if time.monotonic() > end:
            break
    print(*(f"{times:9,} {outcome}" for outcome, times in outcomes.most_common()), sep="\n")
    return bool(outcomes.keys() - {"taken", "refused"})


if __name__ == "__main__":
    sys.exit(main())
