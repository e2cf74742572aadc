"""Records a Python program's variables after each line, in the format that ../trace.ts describes.

Python imports this file at start-up, because its folder is first on PYTHONPATH.
"""
import collections, enum, json, os, sys, time, types

FOLDER = os.path.dirname(os.path.abspath(__file__))
LIMITS = json.loads(os.environ["ROPE_WATCH_LIMITS"])
LIBRARY_MARKS = (os.path.dirname(os.__file__), "site-packages", "dist-packages", "<", FOLDER)
COMPREHENSIONS = ("<listcomp>", "<setcomp>", "<dictcomp>", "<genexpr>")


class Cache(dict):
    def __init__(self, compute):
        self.compute = compute

    def __missing__(self, key):
        self[key] = self.compute(key)
        return self[key]


def defined_by_user(cls):
    file = getattr(sys.modules.get(cls.__module__), "__file__", None) or "<built-in>"
    return cls is types.SimpleNamespace or is_user_file[file] and not issubclass(cls, enum.Enum)


is_user_file = Cache(lambda file: not any(mark in file for mark in LIBRARY_MARKS))
is_user_class = Cache(defined_by_user)
distinct_counts = {}


def count_distinct(items):
    key = (id(items), len(items), id(items[-1]))
    if key not in distinct_counts:
        distinct_counts[key] = len({repr(getattr(item, "__dict__", item)) for item in items})
    return distinct_counts[key]


def fields_of(value):
    """The parts of a value that may hold a position or a count, by name."""
    if isinstance(value, complex):
        return {"0": value.real, "1": value.imag}
    if isinstance(value, (tuple, list, collections.deque)):
        fields = dict(enumerate(value)) if len(value) <= LIMITS["items"] else {}
        if not isinstance(value, tuple):
            fields["#size"] = len(value)
            if 2 < len(value) <= LIMITS["distinctItems"] or value and not isinstance(value[0], (int, float)):
                fields["-1"] = value[-1]
            if 0 < len(value) <= LIMITS["distinctItems"]:
                fields["#distinct"] = count_distinct(value)
        return fields
    if isinstance(value, (set, frozenset)):
        return {"#size": len(value)}
    if isinstance(value, dict):
        items = value.items() if len(value) <= LIMITS["items"] else ()
        return {"#size": len(value), **{key: item for key, item in items if type(key) in (str, int)}}
    if is_user_class[value if isinstance(value, type) else type(value)]:
        slots = {name: getattr(value, name, None) for name in getattr(value, "__slots__", ())}
        fields = {**vars(type(value)), **getattr(value, "__dict__", slots)}
        return {name: item for name, item in fields.items() if name[:2] != "__"}
    return {}


def describe(value, seen, depth=0):
    """A number, a dict of descriptions, or None. `seen` stops cycles."""
    kind = type(value)
    if kind is int or kind is float:
        return value if abs(value) < 1e15 else None
    if kind in (str, bool, types.FunctionType, types.ModuleType) or value is None:
        return None
    identity = id(value)
    if identity in seen or depth > LIMITS["depth"] or len(seen) > LIMITS["objects"]:
        return seen.get(identity, (None,))[0]
    # The value is kept, so that its id is not reused.
    seen[identity] = (None, value)
    if kind.__module__ == "numpy":
        is_small = getattr(value, "size", 0) in range(1, 2 * LIMITS["items"])
        description = describe(value.tolist(), seen, depth) if is_small else None
        if isinstance(description, dict):
            description = without_identity(description)
    else:
        description = {}
        for name, item in fields_of(value).items():
            item = describe(item, seen, depth + 1)
            if item is not None:
                description[name] = item
    if isinstance(description, dict) and not isinstance(value, (tuple, complex)):
        description["#id"] = identity
    seen[identity] = (description, value)
    return description


def without_identity(description):
    """The lists that numpy makes are new each time."""
    return {
        name: without_identity(item) if isinstance(item, dict) else item
        for name, item in description.items()
        if name != "#id"
    }


class Recorder:
    def __init__(self):
        self.output = None
        self.place = None
        self.described = {}
        self.runs = collections.Counter()
        self.bytes = 0

    def variables(self, frame):
        """The variables of every user's function that is running, and how many of those there are."""
        frames = []
        while frame:
            if is_user_file[frame.f_code.co_filename] and frame.f_code.co_name not in COMPREHENSIONS:
                frames.append(frame)
            frame = frame.f_back
        scopes = {each.f_globals.get("__name__"): each.f_globals for each in frames}
        for each in reversed(frames):
            if each.f_locals is not each.f_globals:
                scopes[f"{each.f_code.co_name}@{each.f_code.co_firstlineno}"] = each.f_locals
        return scopes, len(frames)

    def record(self, frame):
        """Writes the line that has just run. Returns the depth of calls."""
        if not self.output:
            self.output = open(os.path.join(FOLDER, f"{os.getpid()}.trace"), "a", buffering=1)
            self.deadline = time.process_time() + LIMITS["seconds"]
        scopes, depth = self.variables(frame)
        changes = {}
        for scope, variables in scopes.items():
            for name, value in list(variables.items()):
                description = None if name[:2] == "__" else describe(value, {})
                if description is not None and description != self.described.get((scope, name)):
                    changes[f"{scope} {name}"] = self.described[scope, name] = description
        self.bytes += self.output.write(json.dumps([self.place, changes]) + "\n")
        if self.bytes > LIMITS["bytes"] or time.process_time() > self.deadline:
            sys.settrace(None)
        return depth

    def on_call(self, frame, event, argument):
        code = frame.f_code
        if is_user_file[code.co_filename] and code.co_name not in COMPREHENSIONS:
            return self.on_event

    def on_event(self, frame, event, argument):
        key = (frame.f_code.co_filename, frame.f_lineno, event)
        self.runs[key] += 1
        if self.runs[key] > LIMITS["runsOfLine"]:
            self.place = None
            return
        try:
            depth = self.record(frame)
        except Exception:
            # The program must run on as it would have.
            sys.settrace(None)
            return
        if event == "return":
            # The line that made the call goes on, if it is the user's.
            frame, depth = frame.f_back, depth - 1
            while frame and not is_user_file[frame.f_code.co_filename]:
                frame = frame.f_back
        self.place = frame and [frame.f_code.co_filename, frame.f_lineno, depth]


def run_other_sitecustomize():
    """Runs the sitecustomize that this one hides, if there is one."""
    sys.path[:] = [entry for entry in sys.path if os.path.abspath(entry) != FOLDER]
    this_module = sys.modules.pop("sitecustomize")
    try:
        import sitecustomize
    except ImportError:
        pass
    finally:
        sys.modules.setdefault("sitecustomize", this_module)


run_other_sitecustomize()
sys.settrace(Recorder().on_call)
