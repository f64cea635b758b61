"""Plays games inside Pyodide for workers/python.js, which undoes whatever ends in os._exit."""

import atexit
import builtins
import gc
import json
import os
import signal
import sys
import threading
import time
import traceback
from types import CodeType, TracebackType
from typing import NoReturn

import serve

PATH = "main.py"
NEEDS_FRESH = 256
OWN_FRAMES = 2
LONG_TRACEBACK = 200
BRIDGES = ("js", "pyodide", "pyodide_js", "_pyodide", "_pyodide_core")

# The judge's Python has these, though this one is too new to.
RETIRED = """aifc asynchat asyncore audioop cgi cgitb chunk crypt distutils imghdr imp lib2to3
    mailcap nntplib pipes smtpd sndhdr sunau telnetlib uu xdrlib""".split()
NOT_TO_IMPORT = {"antigravity", "this", "msvcrt", "nt", "winreg", "winsound"}
STANDARD_MODULES = sys.stdlib_module_names.union(RETIRED) - NOT_TO_IMPORT

end_process = os._exit
program: CodeType = compile("", PATH, "exec")
is_plain = False
threads: list[threading.Thread] = []
long_tracebacks: list[TracebackType] = []

os.dup2(os.open("/dev/stdin", os.O_RDONLY), 0)
player = serve.Player(PATH, 0)


def leave_note(name: str, text: str) -> None:
    with open(f"/tmp/{name}", "w", encoding="utf-8") as file:
        file.write(text)


class Missing(type(sys)):  # type: ignore[misc]
    """A standard module that Pyodide lacks, or a part of one. An editor adds such imports unasked,
    so only calling something counts as needing it."""

    def __getattr__(self, name: str) -> "Missing":
        if name.startswith("__"):
            raise AttributeError(name)
        return Missing(f"{self.__name__}.{name}")

    def __call__(self, *_: object, **__: object) -> NoReturn:
        leave_note("lacks", self.__name__)
        end_process(1)


def import_early(name: str) -> None:
    """Imported now, a module is part of the copy that each fresh game starts from."""
    try:
        __import__(name)
    except Exception:
        package = name.partition(".")[0]
        if isinstance(sys.modules.setdefault(package, Missing(package)), Missing):
            sys.modules[name] = Missing(name)


def sleep(seconds: float) -> None:
    """The real one would not look for the signal that ends a game."""
    end = time.monotonic() + seconds
    while time.monotonic() < end:
        pass


def run_threads(*_: object) -> None:
    """A browser has no threads, so each runs when it is waited for."""
    while threads:
        try:
            threads.pop(0).run()
        except SystemExit:
            pass
        except BaseException as error:
            print_traceback(error)


def print_traceback(error: BaseException) -> None:
    traceback.print_exception(error.with_traceback(getattr(error.__traceback__, "tb_next", None)))


def keep_if_long(_code: CodeType, _offset: int, error: BaseException) -> None:
    """Freeing a traceback takes a call for each frame, and the browser's stack is too small for
    that. So a long one, as of exit() at the bottom of a recursion, is never freed."""
    link, length = error.__traceback__, 0
    while link and length < LONG_TRACEBACK:
        link, length = link.tb_next, length + 1
    if link and error.__traceback__:
        long_tracebacks.append(error.__traceback__)


def start() -> str:
    signal.signal(signal.SIGINT, lambda *_: end_process(1))
    vars(time).update(sleep=sleep)
    vars(threading).update(stack_size=lambda size=0: 0)
    setattr(threading.Thread, "start", lambda thread: threads.append(thread))
    setattr(threading.Thread, "join", run_threads)
    sys.meta_path[:] = [finder for finder in sys.meta_path if "Js" not in repr(finder)]
    sys.modules.update(dict.fromkeys(BRIDGES, None))  # type: ignore[arg-type]
    sys.path[:] = [folder for folder in sys.path if folder]
    monitoring = vars(sys)["monitoring"]
    tool, event = monitoring.OPTIMIZER_ID, monitoring.events.EXCEPTION_HANDLED
    monitoring.use_tool_id(tool, "baem")
    monitoring.register_callback(tool, event, keep_if_long)
    monitoring.set_events(tool, event)
    player.depth = OWN_FRAMES
    return json.dumps({each.__name__: id(each) for each in (load, play_warm, play_fresh)})


def load(_: int) -> int:
    global program, is_plain
    with open(PATH, encoding="utf-8", errors="replace") as file:
        source = file.read()
    for name in sorted(serve.imported_by(source)):
        if name.partition(".")[0] in STANDARD_MODULES:
            import_early(name)
    gc.freeze()
    try:
        program, is_plain = serve.compile_as_judge(source, PATH), serve.is_plain(source)
        player.watch(serve.imported_by(source) & serve.PLAIN_MODULES)
    except (SyntaxError, ValueError, MemoryError, RecursionError) as error:
        leave_note("complaint", "".join(traceback.format_exception_only(type(error), error)))
    return 0


def take_request(length: int) -> None:
    if length:
        with open("/tmp/request", "rb") as file:
            vars(builtins).update(baem_request=file.read())


def play_warm(request_length: int) -> int:
    take_request(request_length)
    status = player.play(program) if is_plain else NEEDS_FRESH
    if long_tracebacks:
        end_process(status)
    return status


def play_fresh(request_length: int) -> NoReturn:
    """Starts and ends as the interpreter would in a process of its own."""
    take_request(request_length)
    stdin = open(0, encoding="utf-8", errors="surrogateescape", closefd=False)
    stdout = open(1, "w", encoding="utf-8", errors="surrogateescape", closefd=False)
    vars(sys).update(stdin=stdin, __stdin__=stdin, stdout=stdout, __stdout__=stdout)
    player.depth = 1
    sys.setrecursionlimit(player.limit)
    names, status = serve.new_main(PATH), 0
    try:
        exec(program, names)
    except SystemExit as ending:
        status = serve.status_of(ending)
    except BaseException as error:
        print_traceback(error)
        status = 1
    run_threads()
    atexit._run_exitfuncs()
    for stream in (sys.stdout, stdout, sys.stderr):
        if hasattr(stream, "flush") and not getattr(stream, "closed", False):
            stream.flush()
    names.clear()
    gc.collect()
    end_process(status)
