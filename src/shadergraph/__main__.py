"""The command's process, which `python -m shadergraph` starts too. What it sets would be wrong to set for a host."""

import gc
import os
import sys


def run() -> int:
    # numpy's products here are all small, and starting a thread for each core takes longer than they do.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    gc.set_threshold(50_000)  # Imports and graphs make many objects but little garbage.
    from shadergraph.cli.main import main

    try:
        return main()
    finally:
        if "OpenImageIO" in sys.modules:
            gc.unfreeze()  # It would report its frozen objects as leaks.
        else:
            gc.freeze()  # Or Python would look through them all again as it exits.


if __name__ == "__main__":
    raise SystemExit(run())
