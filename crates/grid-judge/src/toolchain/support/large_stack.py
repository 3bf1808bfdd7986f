"""Runs a program in a thread, the one way to a stack as large as a judge's on Windows and macOS."""
import sys
import threading
import types

MOST_THAT_WINDOWS_ALLOWS = 255 << 20
ending = SystemExit()


def run() -> None:
    global ending
    threading.stack_size(0)
    main = sys.modules["__main__"] = types.ModuleType("__main__")
    main.__file__ = sys.argv[0]
    try:
        with open(main.__file__, "rb") as source:
            code = compile(source.read(), main.__file__, "exec")
        exec(code, vars(main))
    except SystemExit as end:
        ending = end
    except BaseException as error:
        without_this_frame = error.__traceback__.tb_next
        sys.excepthook(type(error), error.with_traceback(without_this_frame), without_this_frame)
        ending = SystemExit(1)


del sys.argv[0]
threading.stack_size(MOST_THAT_WINDOWS_ALLOWS)
thread = threading.Thread(target=run)
thread.start()
thread.join()
raise ending
