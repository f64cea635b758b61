"""Makes small mechanical changes to a Python solution, and plays games with the results.

A mutant is an edit of the text, and is named by the line that it leaves, so that neither depends
on how a version of Python prints a syntax tree.
"""

import ast
import builtins
import io
import re
import types
import warnings
from collections import namedtuple

Mutant = namedtuple("Mutant", "name source")
Game = namedtuple("Game", "text answer")

ORDERINGS = ["<", "<=", ">", ">=", "==", "!="]
OPERATORS = {
    **{old: [new for new in ORDERINGS if new != old] for old in ORDERINGS},
    **{"+": ["-", "*"], "-": ["+", "*"], "*": ["+"], "%": ["//", "&"], "+=": ["-=", "="]},
    **{"and": ["or"], "or": ["and"], "in": ["not in"]},
}
LOOKALIKES = {"min": "max", "max": "min", "popleft": "pop", "append": "appendleft"}


class Source:
    """ASCII text, in which the parser's byte offsets are indices too."""

    def __init__(self, path):
        self.name, self.text = path.name, path.read_text(encoding="ascii")
        self.starts = [0] + [match.end() for match in re.finditer("\n", self.text)]
        self.nodes = list(ast.walk(ast.parse(self.text)))
        names = [node for node in self.nodes if isinstance(node, ast.Name)]
        self.variables = {name.id for name in names if isinstance(name.ctx, ast.Store)}
        self.variables |= {node.arg for node in self.nodes if isinstance(node, ast.arg)}

    def start(self, node):
        return self.starts[node.lineno - 1] + node.col_offset

    def end(self, node):
        return self.starts[node.end_lineno - 1] + node.end_col_offset

    def of(self, node):
        return self.text[self.start(node) : self.end(node)]

    def edit(self, start, end, new, label=None):
        text = self.text[:start] + new + self.text[end:]
        line = text.count("\n", 0, start)
        return Mutant(f"{self.name}:{line + 1} {label or text.splitlines()[line].strip()}", text)

    def replace(self, node, new, label=None):
        return self.edit(self.start(node), self.end(node), new, label)

    def swap(self, first, second, label=None):
        between = self.text[self.end(first) : self.start(second)]
        swapped = self.of(second) + between + self.of(first)
        return self.edit(self.start(first), self.end(second), swapped, label)


def neighbours(nodes):
    return zip(nodes, nodes[1:])


def operands(node):
    if isinstance(node, ast.Compare):
        return [node.left, *node.comparators]
    if isinstance(node, ast.BinOp):
        return [node.left, node.right]
    if isinstance(node, ast.AugAssign):
        return [node.target, node.value]
    return node.values if isinstance(node, ast.BoolOp) else []


def other_operators(source, node):
    for left, right in neighbours(operands(node)):
        gap = re.compile(r"[^\s()]+").search(source.text, source.end(left), source.start(right))
        for new in OPERATORS.get(gap.group(), []):
            yield source.edit(*gap.span(), new)


def dropped_operands(source, node):
    if isinstance(node, (ast.BinOp, ast.BoolOp)):
        for operand in operands(node):
            yield source.replace(node, f"({source.of(operand)})")
    if isinstance(node, ast.BoolOp) and len(node.values) > 2:
        for operand in node.values:
            yield source.replace(operand, str(isinstance(node.op, ast.And)))
    if isinstance(node, ast.UnaryOp):
        yield source.replace(node, f"({source.of(node.operand)})")


def other_constants(source, node):
    if isinstance(node, ast.Constant) and type(node.value) is int:
        yield source.replace(node, str(node.value + 1))
        yield source.replace(node, str(node.value - 1))
    if isinstance(node, ast.Constant) and node.value == "D":
        yield source.replace(node, '"L"')
        yield source.replace(node, '"R"')


def other_names(source, node):
    if isinstance(node, ast.Attribute) and node.attr in LOOKALIKES:
        yield source.replace(node, f"{source.of(node.value)}.{LOOKALIKES[node.attr]}")
    if not isinstance(node, ast.Name):
        return
    if node.id in LOOKALIKES:
        yield source.replace(node, LOOKALIKES[node.id])
    if node.id in source.variables and isinstance(node.ctx, ast.Load):
        for other in source.variables - {node.id, "_"}:
            yield source.replace(node, other)
        yield source.replace(node, f"({node.id} + 1)")
        yield source.replace(node, f"({node.id} - 1)")


def forced_conditions(source, node):
    if isinstance(node, (ast.If, ast.IfExp, ast.While)):
        for test in "True", "False", f"not ({source.of(node.test)})":
            yield source.replace(node.test, test)
    if isinstance(node, ast.Break):
        yield source.replace(node, "continue")


def swapped_items(source, node):
    items = node.args if isinstance(node, ast.Call) else getattr(node, "elts", [])
    for first, second in neighbours(items):
        yield source.swap(first, second)


def moved_statements(source, node):
    for block in getattr(node, "body", None), getattr(node, "orelse", None):
        if isinstance(block, list):
            for statement in block:
                yield source.replace(statement, "pass", "dropped")
            for first, second in neighbours(block):
                yield source.swap(first, second, "swapped with the next statement")


MUTATIONS = [
    other_operators,
    dropped_operands,
    other_constants,
    other_names,
    forced_conditions,
    swapped_items,
    moved_statements,
]


def mutants_of(path):
    source = Source(path)
    found = {m for node in source.nodes for mutate in MUTATIONS for m in mutate(source, node)}
    return sorted(mutant for mutant in found if mutant.source != source.text)


def load(source):
    """Compiles a solution so that each round of a `while` loop burns fuel."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", SyntaxWarning)
        return compile(re.sub(r"while (.*):", r"while burn() and (\1):", source), "mutant", "exec")


def passes(code, game):
    """Endless loops run out of fuel, so the outcome does not depend on the clock."""
    stdin, printed = io.StringIO(game.text), []
    own_sys = types.SimpleNamespace(stdin=stdin)
    surroundings = {
        **vars(builtins),
        "__import__": lambda name, *rest: own_sys if name == "sys" else __import__(name, *rest),
        "input": stdin.readline,
        "print": lambda value: printed.append(str(value)),
        "burn": iter(range(1, 2 * game.answer + 1000)).__next__,
    }
    try:
        exec(code, {"__name__": "__main__", "__builtins__": surroundings})
    except Exception:
        return False
    return printed == [str(game.answer)]


def survives(source, games):
    code = load(source)
    return all(passes(code, game) for game in games)
