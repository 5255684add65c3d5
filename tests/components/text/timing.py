"""A guard on processor time that also stops a pattern in mid-search."""

import signal
import time


class TooSlowError(BaseException):
    """Not an `Exception`, which the code under test might catch."""


def seconds(work, allowance):
    """The processor time that this thread spends on the work, which is stopped once it has used its allowance."""

    def check(*_):
        if time.thread_time() - start > allowance:
            raise TooSlowError(f"stopped after {allowance} s")

    start, before = time.thread_time(), signal.signal(signal.SIGPROF, check)
    signal.setitimer(signal.ITIMER_PROF, allowance, 0.1)
    try:
        start = time.thread_time()
        work()
        return time.thread_time() - start
    finally:
        signal.setitimer(signal.ITIMER_PROF, 0)
        signal.signal(signal.SIGPROF, before)
