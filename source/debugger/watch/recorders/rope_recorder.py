"""Records a Python program's variables after each line, in the format that ../trace-format.ts describes.

../../run/hooks/sitecustomize.py imports this file at start-up.
"""
import ast, collections, enum, functools, json, linecache, os, sys, traceback, types

FOLDER = os.path.dirname(os.path.abspath(__file__))
SETTINGS = types.SimpleNamespace(**json.loads(os.environ["ROPE_WATCH"]))
LIBRARY_MARKS = (os.path.dirname(os.__file__), "site-packages", "dist-packages", "<", FOLDER)
EXPRESSIONS = ("<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>", "<lambda>")
KINDS = {"For": "loop", "While": "loop", "If": "condition", "match_case": "condition"}
IGNORED_TYPES = {str, bool, type(None), types.FunctionType, types.BuiltinFunctionType, types.ModuleType}


@functools.cache
def is_user_file(file):
    return not any(mark in file for mark in LIBRARY_MARKS)


@functools.cache
def is_user_class(cls):
    file = getattr(sys.modules.get(cls.__module__), "__file__", None) or "<built-in>"
    return cls is types.SimpleNamespace or is_user_file(file) and not issubclass(cls, enum.Enum)


Statement = collections.namedtuple("Statement", "lines body kind assigns", defaults=((), None, ()))


@functools.cache
def statements_in(file):
    """The statement on each line. Of a statement with a body, only the header counts."""
    statements = {}
    for node in ast.walk(ast.parse("".join(linecache.getlines(file)))):
        if not isinstance(node, ast.stmt) and type(node).__name__ != "match_case":
            continue
        first = getattr(node, "pattern", node).lineno
        body = getattr(node, "body", None) or [case.pattern for case in getattr(node, "cases", ())]
        header = getattr(node, "test", None) or getattr(node, "iter", None)
        lines = range(first, (header or node).end_lineno + 1 if header or not body else first + 1)
        # Python does not report a body that is on the line of its header, so such an outcome is not known.
        body_lines = range(body[0].lineno, body[-1].end_lineno + 1) if body and body[0].lineno > first else ()
        targets = getattr(node, "targets", None) or [getattr(node, "target", ast.Pass())]
        assigns = [each.id for target in targets for each in ast.walk(target) if isinstance(each, ast.Name) and isinstance(each.ctx, ast.Store)]
        statement = Statement(lines, body_lines, KINDS.get(type(node).__name__), assigns)
        for line in lines:
            statements.setdefault(line, statement)
    return statements


def statement_at(frame):
    line = frame.f_lineno or 0
    return statements_in(frame.f_code.co_filename).get(line) or Statement(range(line, line + 1))


@functools.cache
def shared_fields(cls):
    """Class attributes, which every instance has, and the names of slots. Reading a property would run the user's code."""
    is_plain = lambda item: isinstance(item, types.MemberDescriptorType) or not (callable(item) or hasattr(type(item), "__get__"))
    return [name for name, item in vars(cls).items() if name[:2] != "__" and is_plain(item)]


def fields_of(value):
    """The parts of a value that may hold a position or a count, by name."""
    if isinstance(value, complex):
        return {0: value.real, 1: value.imag}
    if isinstance(value, (tuple, list, collections.deque, dict, set, frozenset)):
        is_looked_into = len(value) <= SETTINGS.items and not isinstance(value, (set, frozenset))
        items = (value.items() if isinstance(value, dict) else enumerate(value)) if is_looked_into else ()
        fields = {key: item for key, item in items if type(key) in (str, int)}
        if isinstance(value, (list, collections.deque)) and value and not isinstance(value[0], int):
            fields["-1"] = value[-1]
        return fields if isinstance(value, tuple) else {**fields, "#size": len(value), "#id": id(value)}
    cls = value if isinstance(value, type) else type(value)
    if is_user_class(cls):
        own = {} if value is cls else getattr(value, "__dict__", {})
        return {**{name: getattr(value, name, None) for name in shared_fields(cls)}, **own, "#id": id(value)}
    if cls.__name__ == "ndarray" and value.ndim > 0 and value.size <= 2 * SETTINGS.items:
        rows = [tuple(row) for row in value.tolist()] if value.ndim == 2 else value.tolist()
        return {**dict(enumerate(rows)), "#id": id(value)}
    return {}


def describe(value, seen, depth=0):
    """A number, a dict of descriptions, or None. `seen` stops cycles, and keeps each value so that its id is its own."""
    kind = type(value)
    if kind is int or kind is float:
        return value if abs(value) < 1e15 else None
    if kind.__module__ == "numpy" and getattr(value, "ndim", None) == 0:
        return describe(value.item(), seen, depth)
    if kind in IGNORED_TYPES or depth > SETTINGS.depth or len(seen) > SETTINGS.objects:
        return None
    if id(value) not in seen:
        seen[id(value)] = (None, value)
        description = {}
        for name, item in fields_of(value).items():
            if type(item) is not int:
                item = None if type(item) in IGNORED_TYPES else describe(item, seen, depth + 1)
            if item is not None:
                description[name] = item
        seen[id(value)] = (description, value)
    return seen[id(value)][0]


def is_user_frame(frame):
    return is_user_file(frame.f_code.co_filename) and frame.f_code.co_name not in EXPRESSIONS


def user_frames(frame):
    """The user's calls that are in progress, innermost first."""
    return [each for each, _ in traceback.walk_stack(frame) if is_user_frame(each)] if frame else []


class Recorder:
    def __init__(self):
        self.output = self.frame = self.statement = None
        self.described = {}
        self.runs = collections.Counter()
        self.bytes = 0

    def changes(self, frames, assigned):
        scopes = {frame.f_globals.get("__name__"): frame.f_globals for frame in frames}
        for frame in reversed(frames):
            if frame.f_code.co_name != "<module>":
                scopes[f"{frame.f_code.co_name}@{frame.f_code.co_firstlineno}"] = frame.f_locals
        changes, by_id, unseen = [], {}, set(assigned)
        for scope, variables in reversed(scopes.items()):
            for name, value in variables.items():
                is_assigned = name in unseen
                unseen.discard(name)
                if type(value) in IGNORED_TYPES or name[:2] == "__":
                    if is_assigned and (type(value) is bool or type(value) is str and len(value) <= SETTINGS.items):
                        changes.append([scope, name, repr(value)])
                    continue
                if id(value) not in by_id:
                    by_id[id(value)] = describe(value, {})
                description = by_id[id(value)]
                if description is not None and (is_assigned or description != self.described.get((scope, name))):
                    self.described[scope, name] = description
                    changes.append([scope, name, description])
        return changes

    def record(self, frame, event):
        """Writes the statement that has just run, or that has got as far as a call."""
        statement, frames = self.statement, user_frames(self.frame)
        line = {"file": self.frame.f_code.co_filename, "line": statement.lines[0], "length": len(statement.lines), "depth": len(frames), "assigns": []}
        if frame is self.frame and event != "exception":
            line["kind"] = statement.kind
            if statement.kind and statement.body:
                line["outcome"] = event == "line" and frame.f_lineno in statement.body
            if line.get("outcome", True):
                line["assigns"] = statement.assigns
        changes = self.changes(frames, line["assigns"])
        if not self.output:
            self.output = open(os.path.join(SETTINGS.folder, f"{os.getpid()}.trace"), "a", buffering=1)
        self.bytes += self.output.write(json.dumps([line, changes]) + "\n")
        if self.bytes > SETTINGS.bytes:
            sys.settrace(None)

    def advance(self, frame, event):
        code, statement = frame.f_code, statement_at(frame)
        if event == "line" and frame is self.frame and statement is self.statement and len(statement.lines) > 1:
            return
        if self.frame:
            self.record(frame, event)
        if event == "return":
            # The statement that made the call goes on.
            frame = next(iter(user_frames(frame.f_back)), None)
            statement = frame and statement_at(frame)
        elif event == "call" and code.co_name != "<module>" and frame.f_lineno == code.co_firstlineno:
            statement = Statement(statement.lines[:1], kind="function", assigns=code.co_varnames[: code.co_argcount])
        elif event != "line":
            frame = None
        self.frame, self.statement = frame, statement

    def on_event(self, frame, event, argument):
        if event == "call" and not is_user_frame(frame):
            return None
        key = (frame.f_code.co_filename, frame.f_lineno, event)
        self.runs[key] += 1
        try:
            if self.runs[key] > SETTINGS.runsOfLine:
                self.frame = None
            else:
                self.advance(frame, event)
        except Exception:
            # The program must run on as it would have.
            sys.settrace(None)
        return self.on_event


sys.settrace(Recorder().on_event)
