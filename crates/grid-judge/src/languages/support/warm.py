"""Runs the program that each line of standard input names, from the file `in` to the file `out`."""
import functools
import os
import sys
import threading

requests, replies = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w")
FOLDER, RECURSION_LIMIT = os.getcwd(), sys.getrecursionlimit()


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


def run(path):
    sys.stdin = redirect("in", os.O_RDONLY, 0)
    sys.stdout = output = redirect("out", os.O_WRONLY | os.O_CREAT | os.O_TRUNC, 1)
    sys.setrecursionlimit(RECURSION_LIMIT)
    names = {"__name__": "__main__", "__file__": path}
    try:
        try:
            exec(compiled(path), names)
        except SystemExit as end:
            if end.code:
                raise
        for thread in threading.enumerate():
            if thread is not threading.current_thread() and not thread.daemon:
                thread.join()
        return "ended"
    except BaseException:
        return "crashed"
    finally:
        names.clear()
        if not output.closed:
            output.close()


print("ready", file=replies, flush=True)
for request in requests:
    print(run(request.split()[0]), file=replies, flush=True)
