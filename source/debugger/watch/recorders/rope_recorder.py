"""Records a Python program's variables after each line, in the format that ../trace.ts describes.

../../run/hooks/sitecustomize.py imports this file at start-up.
"""
import collections, enum, functools, json, linecache, os, re, sys, types

FOLDER = os.path.dirname(os.path.abspath(__file__))
SETTINGS = types.SimpleNamespace(**json.loads(os.environ["ROPE_WATCH"]))
LIBRARY_MARKS = (os.path.dirname(os.__file__), "site-packages", "dist-packages", "<", FOLDER)
COMPREHENSIONS = ("<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>")
IGNORED_TYPES = {str, bool, type(None), types.FunctionType, types.BuiltinFunctionType, types.ModuleType}


@functools.cache
def is_user_file(file):
    return not any(mark in file for mark in LIBRARY_MARKS)


@functools.cache
def is_user_class(cls):
    file = getattr(sys.modules.get(cls.__module__), "__file__", None) or "<built-in>"
    return cls is types.SimpleNamespace or is_user_file(file) and not issubclass(cls, enum.Enum)


@functools.cache
def may_store(file, line):
    return bool(re.search(SETTINGS.mayStore, linecache.getline(file, line) or "x=0"))


@functools.cache
def shared_fields(cls):
    """Class attributes, which every instance has, and the names of slots."""
    return [name for name, item in vars(cls).items() if name[:2] != "__" and not callable(item) and not isinstance(item, property)]


distinct_counts = {}


def count_distinct(items):
    key = (id(items), len(items), id(items[-1]))
    if key not in distinct_counts:
        distinct_counts[key] = len({repr(getattr(item, "__dict__", item)) for item in items})
    return distinct_counts[key]


def fields_of(value):
    """The parts of a value that may hold a position or a count, by name."""
    if isinstance(value, tuple):
        return dict(enumerate(value)) if len(value) <= SETTINGS.items else {}
    if isinstance(value, (list, collections.deque)):
        fields = dict(enumerate(value)) if len(value) <= SETTINGS.items else {}
        if value and not isinstance(value[0], int) and len(value) <= SETTINGS.distinctItems:
            fields.update({"-1": value[-1], "#distinct": count_distinct(value)})
        return {**fields, "#size": len(value), "#id": id(value)}
    if isinstance(value, complex):
        return {0: value.real, 1: value.imag}
    if isinstance(value, (set, frozenset)):
        return {"#size": len(value)}
    if isinstance(value, dict):
        items = value.items() if len(value) <= SETTINGS.items else ()
        return {**{key: item for key, item in items if type(key) in (str, int)}, "#size": len(value), "#id": id(value)}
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


def user_frames(frame):
    """The user's calls that are in progress, innermost first."""
    frames = []
    while frame:
        if is_user_file(frame.f_code.co_filename) and frame.f_code.co_name not in COMPREHENSIONS:
            frames.append(frame)
        frame = frame.f_back
    return frames


class Recorder:
    def __init__(self):
        self.output = None
        self.place = None
        self.described = {}
        self.runs = collections.Counter()
        self.bytes = self.lines = 0

    def changes(self, frames):
        scopes = {frame.f_globals.get("__name__"): frame.f_globals for frame in frames}
        for frame in reversed(frames):
            if frame.f_code.co_name != "<module>":
                scopes[f"{frame.f_code.co_name}@{frame.f_code.co_firstlineno}"] = frame.f_locals
        changes, by_id = {}, {}
        for scope, variables in scopes.items():
            for name, value in variables.items():
                if type(value) in IGNORED_TYPES or name[:2] == "__":
                    continue
                if id(value) not in by_id:
                    by_id[id(value)] = describe(value, {})
                description = by_id[id(value)]
                if description is not None and description != self.described.get((scope, name)):
                    changes[f"{scope} {name}"] = self.described[scope, name] = description
        return changes

    def record(self, frames):
        """Writes the line that has just run."""
        if not self.output:
            self.output = open(os.path.join(SETTINGS.folder, f"{os.getpid()}.trace"), "a", buffering=1)
        changes = self.changes(frames) if not self.place or may_store(*self.place[:2]) else {}
        self.bytes += self.output.write(json.dumps([self.place, changes]) + "\n")
        self.lines += 1
        if self.bytes > SETTINGS.bytes or self.lines > SETTINGS.lines:
            sys.settrace(None)

    def on_call(self, frame, event, argument):
        if is_user_file(frame.f_code.co_filename) and frame.f_code.co_name not in COMPREHENSIONS:
            return self.on_event

    def on_event(self, frame, event, argument):
        key = (frame.f_code.co_filename, frame.f_lineno, event)
        self.runs[key] += 1
        if self.runs[key] > SETTINGS.runsOfLine:
            self.place = None
            return
        frames = user_frames(frame)
        try:
            self.record(frames)
        except Exception:
            # The program must run on as it would have.
            sys.settrace(None)
        # After a call returns, the line that made it goes on.
        running = frames[1:] if event == "return" else frames
        self.place = [running[0].f_code.co_filename, running[0].f_lineno, len(running)] if running else None


sys.settrace(Recorder().on_call)
