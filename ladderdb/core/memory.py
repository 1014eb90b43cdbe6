"""Having the system hold a worker process to an amount of memory."""

import sys


def limit_memory(most: int) -> None:
    """Hold this process to so many bytes, or to a lower limit that it already has.

    Only Linux counts all that a process allocates against the limit, so it is set only there.
    """
    if sys.platform == "linux":
        import resource

        inherited, _ = resource.getrlimit(resource.RLIMIT_DATA)
        if inherited != resource.RLIM_INFINITY:
            most = min(most, inherited)
        resource.setrlimit(resource.RLIMIT_DATA, (most, most))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))  # a library may abort at the limit
