"""Runs the program that each line of standard input names, from the file `in` to the file `out`.

The arguments name the learner's own modules, which each run must import afresh.
"""
import _thread
import atexit
import functools
import os
import signal
import sys
import threading
import time

requests, replies = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w")
FOLDER, RECURSION_LIMIT = os.getcwd(), sys.getrecursionlimit()
HAS_TIMER = hasattr(signal, "setitimer")
# A program may catch the first try to stop it, so that is repeated after so many seconds.
INTERVAL = 0.01
LEAST_WAIT = 0.001
OWN_MODULES = sys.argv[1:]
del sys.argv[1:]
deadline = None


@functools.lru_cache(maxsize=4)
def compiled(path):
    with open(path, "rb") as source:
        return compile(source.read(), path, "exec")


def redirect(name, mode, number):
    """The last program may have closed this descriptor, and then the file gets it by itself."""
    file = os.open(os.path.join(FOLDER, name), mode)
    if file != number:
        os.dup2(file, number)
        os.close(file)
    return open(number, "r" if mode == os.O_RDONLY else "w", encoding="utf-8", closefd=False)


def stop_if_late(*_) -> None:
    global is_slow
    if deadline is None:
        return
    if time.process_time() > deadline:
        is_slow = True
        raise SystemExit
    set_alarm(max(deadline - time.process_time(), LEAST_WAIT))


def set_alarm(seconds: float) -> None:
    """It goes by the clock, as a timer of processor time is several milliseconds late."""
    if HAS_TIMER:
        signal.setitimer(signal.ITIMER_REAL, seconds, INTERVAL)


def allow(seconds: float) -> None:
    """Gives the program so much processor time from now on, or with 0 takes the limit away."""
    global deadline
    deadline = time.process_time() + seconds if seconds else None
    signal.signal(signal.SIGALRM if HAS_TIMER else signal.SIGINT, stop_if_late)
    set_alarm(seconds)


def keep_time() -> None:
    """Stands in for the timer on Windows."""
    while True:
        time.sleep(INTERVAL)
        if time.process_time() > (deadline or float("inf")):
            _thread.interrupt_main()


def forget_own_modules() -> None:
    for name in list(sys.modules):
        if name.partition(".")[0] in OWN_MODULES:
            del sys.modules[name]


def run(path, milliseconds):
    sys.stdin = redirect("in", os.O_RDONLY, 0)
    sys.stdout = output = redirect("out", os.O_WRONLY | os.O_APPEND, 1)
    sys.setrecursionlimit(RECURSION_LIMIT)
    names = {"__name__": "__main__", "__file__": path}
    try:
        try:
            code = compiled(path)
            allow(int(milliseconds) / 1000)
            exec(code, names)
        except SystemExit as end:
            if end.code not in (None, 0):
                raise
        for thread in threading.enumerate():
            if thread is not threading.current_thread() and not thread.daemon:
                thread.join()
        return "ended"
    except BaseException:
        return "crashed"
    finally:
        atexit._run_exitfuncs()
        allow(0)
        names.clear()
        if OWN_MODULES:
            forget_own_modules()
        if not output.closed:
            output.close()


if not HAS_TIMER:
    _thread.start_new_thread(keep_time, ())
print("ready", file=replies, flush=True)
for request in requests:
    is_slow = False
    outcome = run(*request.split())
    print("slow" if is_slow else outcome, file=replies, flush=True)
    if threading.active_count() > 1:
        os._exit(0)
