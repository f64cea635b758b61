"""Compiles a Python program as the judge would, and plays game after game with it.

README.md gives the protocol. With `--build` after the program's path, it only compiles.
"""

import builtins
import gc
import marshal
import os
import sys
from types import CodeType as Code

REQUESTS, REPLIES, REQUEST_BYTES = 3, 4, 256
JUDGE_VERSION = 3, 13

# A program that keeps to these modules, and has none of these words, changes nothing that
# Player.play cannot put back.
PLAIN_MODULES = set(
    """__future__ array bisect collections copy dataclasses enum functools heapq io itertools math
    operator pprint queue re string sys time typing""".split()
)
UNPLAIN_WORDS = """__import__ __del__ exec( eval( setattr sys.modules sys.path sys.argv sys.flags
    hook settrace setprofile set_int_max _getframe""".split()

# To import one of these and never use it has no effect that a game could see.
QUIET_MODULES = set(getattr(sys, "stdlib_module_names", ["os"])) - {"antigravity", "this"}
TO_SPACES = str.maketrans(dict.fromkeys("!\"#$%&'()*+,-./:;<=>?@[\\]^`{|}~", " "))


def compile_as_judge(source: str, path: str) -> Code:
    """Under any Python, the code does what it would under the judge's, on the same lines."""
    if (3, 10) <= sys.version_info[:2] <= JUDGE_VERSION:
        code: Code = compile(source, path, "exec", dont_inherit=True)
        return code
    import __future__
    import ast

    is_old = sys.version_info < (3, 10)

    def evaluate(statement: ast.stmt, annotations: "list[ast.expr | None]") -> "list[ast.stmt]":
        """The judge evaluates annotations where they stand, and Python 3.14 does not. Before 3.10
        it does, but fails on `list[int]` or `int | None`, so there only names are looked up."""
        parts = [part for part in annotations if part]
        if is_old:
            parts = [node for part in parts for node in ast.walk(part) if type(node) is ast.Name]
        values = ast.copy_location(ast.Tuple(parts, ast.Load()), statement)
        return [ast.copy_location(ast.Expr(values), statement)] if parts else []

    def rewrite(node: ast.AST, is_local: bool) -> "list[ast.AST]":
        """Returns the nodes that take its place."""
        functions = ast.FunctionDef, ast.AsyncFunctionDef
        holds_locals = isinstance(node, functions) or (is_local and type(node) is not ast.ClassDef)
        for field in ("body", "orelse", "finalbody", "handlers", "cases"):
            block = getattr(node, field, [])
            block[:] = [new for old in block for new in rewrite(old, holds_locals)]
        if isinstance(node, ast.AnnAssign) and not is_local:
            return [node, *evaluate(node, [node.annotation])]
        # The `T` of `def f[T](x: T)` cannot be seen from outside.
        if isinstance(node, functions) and not getattr(node, "type_params", None):
            arguments = [each for each in ast.iter_child_nodes(node.args) if type(each) is ast.arg]
            return [*evaluate(node, [*(each.annotation for each in arguments), node.returns]), node]
        return [node]

    tree = ast.parse(source, path, feature_version=min(sys.version_info[:2], JUDGE_VERSION))
    futures = [n for n in tree.body if isinstance(n, ast.ImportFrom) and n.module == "__future__"]
    if not any(alias.name == "annotations" for future in futures for alias in future.names):
        rewrite(tree, False)
    flags = __future__.annotations.compiler_flag if is_old else 0
    code = compile(tree, path, "exec", flags, dont_inherit=True)
    return code


def save_compiled(code: Code, path: str) -> None:
    """A fresh process runs this .pyc, so that it has the same code and no frame of the runner's."""
    header = sys.modules["_frozen_importlib_external"].MAGIC_NUMBER.ljust(16, b"\0")
    if not os.path.exists(f"{path}c"):
        with open(f"{path}c", "wb") as file:
            file.write(header + marshal.dumps(code))


def split_imports(source: str) -> "tuple[list[list[str]], str]":
    """The words of each import statement, and all the rest."""
    imports, rest = [], []
    for statement in source.replace(";", "\n").replace(":", "\n").splitlines():
        code = statement.partition("#")[0] if "import" in statement else ""
        words = code.replace(",", " ").split()
        if words and words[0] in ("import", "from"):
            imports.append(words)
        else:
            rest.append(statement)
    return imports, "\n".join(rest)


def modules_in(words: "list[str]") -> "list[str]":
    """Errs towards too many: an alias counts as a module."""
    return words[1:] if words[0] == "import" else words[1:2]


def imported_by(source: str) -> "set[str]":
    return {module for words in split_imports(source)[0] for module in modules_in(words)}


def is_plain(source: str) -> bool:
    imports, rest = split_imports(source)
    for words in imports:
        for module in set(modules_in(words)) - PLAIN_MODULES:
            package = module.partition(".")[0]
            names = words[3:] if words[0] == "from" else [package]
            used = rest.translate(TO_SPACES).split()
            if package not in QUIET_MODULES or any(
                n in used or not n.isidentifier() for n in names
            ):
                return False
    return not any(word in source for word in UNPLAIN_WORDS)


def frames_left() -> int:
    try:
        return frames_left() + 1
    except RecursionError:
        return 0


def new_main(path: str) -> "dict[str, object]":
    module = sys.modules["__main__"] = type(sys)("__main__")
    vars(module).update(__file__=path, __builtins__=builtins)
    sys.argv[:] = [path]
    return vars(module)


def status_of(ending: BaseException) -> int:
    code = ending.code if isinstance(ending, SystemExit) else f"{type(ending).__name__}: {ending}"
    if code is None or isinstance(code, int):
        return (code or 0) & 0xFF
    print(code, file=sys.stderr)
    return 1


class Player:
    """Plays plain programs within this process, which is several times faster than a fork."""

    def __init__(self, path: str, frames_at_top: int) -> None:
        self.path = path
        self.limit = sys.getrecursionlimit()
        self.set_limit = sys.setrecursionlimit
        self.frames_at_top = frames_at_top
        self.depth = 0
        self.descriptors = [os.dup(number) for number in range(3)]
        self.saved: "dict[str, tuple[dict[str, object], dict[str, object]]]" = {}
        # The runner's own frames must not count against the program.
        vars(sys)["setrecursionlimit"] = lambda limit: self.set_limit(limit + self.depth)
        self.watch({"builtins", "sys"})

    def watch(self, modules: "set[str]") -> None:
        for name in modules - set(self.saved):
            members = vars(__import__(name))
            self.saved[name] = members, dict(members)

    def measure_depth(self, frames: int) -> None:
        self.depth = min(max(self.frames_at_top - frames, 0), 10)

    def restore(self) -> None:
        for module, (members, saved) in self.saved.items():
            members.update(saved)
            if len(members) != len(saved):
                for name in set(members) - set(saved):
                    if f"{module}.{name}" not in sys.modules:  # which no import would put back
                        del members[name]
        for number, descriptor in enumerate(self.descriptors):
            os.dup2(descriptor, number)

    def play(self, code: Code, extra: "dict[str, object] | None" = None) -> int:
        stdin = open(0, encoding="utf-8", errors="surrogateescape", closefd=False)
        stdout = open(1, "w", encoding="utf-8", errors="surrogateescape", closefd=False)
        vars(sys).update(stdin=stdin, __stdin__=stdin, stdout=stdout, __stdout__=stdout)
        names = new_main(self.path)
        names.update(extra or {})
        self.set_limit(self.limit + self.depth)
        status = 0
        try:
            exec(code, names)
        except BaseException as ending:
            status = status_of(ending)
        self.set_limit(self.limit)
        for stream in (sys.stdout, stdout, sys.stderr):
            if hasattr(stream, "flush") and not getattr(stream, "closed", False):
                stream.flush()
        names.clear()
        vars(sys).update(stdin=None, stdout=None)
        if "open" in code.co_names:  # a file that is never closed is flushed when it is collected
            gc.collect()
        self.restore()
        return status


def reply_to(status: int) -> bytes:
    if os.WIFSIGNALED(status):
        return bytes([os.WTERMSIG(status), 0])
    return bytes([0, os.WEXITSTATUS(status)])


def serve(path: str, frames_at_top: int) -> "Code | None":
    """Returns, in a forked child, the code that the child is to run as its own."""
    with open(path, encoding="utf-8") as file:
        source = file.read()
    code, plain = compile_as_judge(source, path), is_plain(source)
    save_compiled(code, path)
    player = Player(path, frames_at_top)
    probe = compile("measure(frames_left())", path, "exec")
    player.play(probe, {"measure": player.measure_depth, "frames_left": frames_left})
    player.watch(imported_by(source) & PLAIN_MODULES)
    getattr(gc, "freeze", gc.collect)()
    reply = bytes(2)
    while os.write(REPLIES, reply):
        request = os.read(REQUESTS, REQUEST_BYTES)
        if not request:
            break
        if request[0]:
            vars(builtins).update(baem_request=request.rstrip(b"\0"))
        child = -1 if plain else os.fork()
        if child == 0:
            os.close(REQUESTS)
            os.close(REPLIES)
            player.depth = 0
            return code
        reply = bytes([0, player.play(code)]) if plain else reply_to(os.waitpid(child, 0)[1])
    return None


def build(path: str) -> None:
    try:
        with open(path, encoding="utf-8") as file:
            save_compiled(compile_as_judge(file.read(), path), path)
    except (SyntaxError, ValueError, MemoryError, RecursionError) as error:
        import traceback

        sys.exit("".join(traceback.format_exception_only(type(error), error)).rstrip())


if __name__ == "__main__" and sys.argv[2:] == ["--build"]:
    build(sys.argv[1])
elif __name__ == "__main__":
    runner = sys.modules["__main__"]  # a module that nothing refers to may lose its globals
    program = sys.argv[1]
    own_code = serve(program, frames_left())
    if own_code:
        exec(own_code, new_main(program))
