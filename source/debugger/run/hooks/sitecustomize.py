"""Refuses a Python program's connections, and its writes outside the temporary folder. See ../restrictions.ts.

Python imports this file at start-up, because its folder is first on PYTHONPATH.
"""
import errno, os, sys

SCRATCH = os.environ["ROPE_SCRATCH"]
PROXY = os.environ["ROPE_PROXY"]
PACKAGE_MANAGERS = {"poetry", "pipenv", "pdm", "hatch", "conda"}
WRITE_FLAGS = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC
# For each audit event that changes files, which of its arguments name them.
CHANGED_PATHS = {
    **dict.fromkeys(["os.remove", "os.rmdir", "os.truncate", "os.chmod", "os.chown", "os.utime"], [0]),
    **dict.fromkeys(["shutil.rmtree", "sqlite3.connect"], [0]),
    **dict.fromkeys(["os.link", "os.symlink", "shutil.copyfile", "_winapi.CopyFile2"], [1]),
    "os.rename": [0, 1],
}


def refuse(kind, name, error):
    with open(os.path.join(SCRATCH, "refused.log"), "a", encoding="utf-8", errors="replace") as log:
        log.write(f"{kind} {name}\n")
    raise error


def check_connection(host, port):
    # The proxy refuses too, and knows which host the request was for.
    if PROXY and host and f"{host}:{port}" != PROXY:
        refuse("host", host, ConnectionRefusedError(errno.ECONNREFUSED, "Refused by rope check"))


def check_write(path):
    if isinstance(path, int) or path in ("", ":memory:"):
        return
    path = os.path.realpath(os.fsdecode(path))
    is_temporary = os.path.normcase(path + os.sep).startswith(os.path.normcase(SCRATCH + os.sep))
    is_device = path.startswith(("/dev/", "/proc/", "\\\\.\\")) or os.path.basename(path).lower() == "nul"
    # A package manager keeps its own cache, and then starts the user's program in a new process.
    is_package_manager = not PACKAGE_MANAGERS.isdisjoint(os.path.splitext(sys.argv[0])[0].split(os.sep)[-2:])
    if not (is_temporary or is_device or is_package_manager):
        refuse("file", path, PermissionError(errno.EACCES, "Refused by rope check", path))


def audit(event, arguments):
    if event == "open" and arguments[2] & WRITE_FLAGS:
        check_write(arguments[0])
    elif event == "os.mkdir" and not os.path.exists(arguments[0]):
        check_write(arguments[0])
    elif event == "socket.getaddrinfo":
        check_connection(*arguments[:2])
    elif event in ("socket.connect", "socket.sendto") and isinstance(arguments[1], tuple):
        # On Windows, asyncio makes a pair of sockets by connecting to itself.
        if not sys._getframe(1).f_code.co_name.endswith("socketpair"):
            check_connection(*arguments[1][:2])
    for index in CHANGED_PATHS.get(event, ()):
        check_write(arguments[index])


def run_other_sitecustomize():
    """Runs the sitecustomize that this one hides, if there is one."""
    folder = os.path.dirname(os.path.abspath(__file__))
    sys.path[:] = [entry for entry in sys.path if os.path.abspath(entry) != folder]
    this_module = sys.modules.pop("sitecustomize")
    try:
        import sitecustomize
    except ImportError:
        pass
    finally:
        sys.modules.setdefault("sitecustomize", this_module)


sys.addaudithook(audit)
if "ROPE_WATCH" in os.environ:
    import rope_recorder
run_other_sitecustomize()
