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


def stop(*_):
    global is_slow
    is_slow = True
    raise SystemExit


def allow(seconds):
    """A program may catch the first call to stop, so it is repeated."""
    global deadline
    signal.signal(signal.SIGPROF if HAS_TIMER else signal.SIGINT, stop if seconds else lambda *_: None)
    if HAS_TIMER:
        signal.setitimer(signal.ITIMER_PROF, seconds, 0.01)
    else:
        deadline = seconds and time.process_time() + seconds


def keep_time() -> None:
    """Stands in for the timer on Windows."""
    while True:
        time.sleep(0.01)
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
