"""Makes the system itself refuse a write."""

import os
import resource
from contextlib import contextmanager

NOBODY = 65534


@contextmanager
def room_for(size):
    """No file can grow past this many bytes."""
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


@contextmanager
def bound_by_permissions():
    """Root may write anywhere, so it becomes nobody for a while."""
    user = os.geteuid()
    os.seteuid(user or NOBODY)
    try:
        yield
    finally:
        os.seteuid(user)
