"""The process `gen2vm serve --binary`, and its frames."""

import json
import operator
import os
import shutil
import struct
import subprocess
import sys
import weakref
from contextlib import suppress
from pathlib import Path

import numpy as np

from .client import Gen2Error

LENGTHS = struct.Struct("<II")
PIPE_SIZE = 1 << 20


def find_server():
    """The gen2vm that this package lies in, or else the one that `npx` would find."""
    beside = Path(__file__).resolve().parents[2] / "dist" / "cli" / "main.js"
    if beside.is_file():
        return ["node", beside, "serve"]
    local = [str(folder / "node_modules" / ".bin") for folder in [Path.cwd(), *Path.cwd().parents]]
    program = shutil.which("gen2vm", path=os.pathsep.join(local + os.get_exec_path()))
    if program is None:
        raise FileNotFoundError(
            "The gen2vm program is not in node_modules or on the PATH. Install it with npm, "
            'or pass command=["node", "PATH/dist/cli/main.js", "serve"].'
        )
    return [program, "serve"]


def widen(pipe):
    """A reply that fits in the pipe whole spares both processes from taking turns at it."""
    if sys.platform == "linux":
        import fcntl

        with suppress(PermissionError):  # Each user has only so much room for pipes.
            fcntl.fcntl(pipe, fcntl.F_SETPIPE_SZ, PIPE_SIZE)


def stop(process, parent):
    if os.getpid() != parent:  # A fork shares the server, and must leave it running.
        return
    process.kill()
    with suppress(BrokenPipeError), process:
        pass


class Server:
    def __init__(self, command):
        # In a session of its own, Ctrl-C in a notebook or a prompt does not end it.
        pipe = subprocess.PIPE
        self.process = subprocess.Popen([*command, "--binary"], stdin=pipe, stdout=pipe, start_new_session=True)
        self.close = weakref.finalize(self, stop, self.process, os.getpid())
        widen(self.process.stdout)

    def request(self, head, data=b""):
        """Returns the reply's JSON, and its data as a new array of bytes."""
        if not self.close.alive:
            raise RuntimeError("This environment has been closed, or was interrupted in a call. Make a new one.")
        text = json.dumps(head, ensure_ascii=False, default=operator.index).encode()
        try:
            reply, data = self._exchange(LENGTHS.pack(len(text), len(data)) + text + data)
        except BaseException:
            self.close()  # Half a reply may be left, and would pass for the next.
            raise
        if "error" in reply:
            raise Gen2Error(reply["error"])
        return reply, data

    def _exchange(self, frame):
        with suppress(BrokenPipeError):  # Reading says that it has ended.
            self.process.stdin.write(frame)
            self.process.stdin.flush()
        text_size, data_size = LENGTHS.unpack(self._fill(bytearray(LENGTHS.size)))
        return json.loads(self._fill(bytearray(text_size))), self._fill(np.empty(data_size, np.uint8))

    def _fill(self, buffer):
        if self.process.stdout.readinto(buffer) < len(buffer):
            raise EOFError(f"gen2vm serve ended with status {self.process.wait()}. It gave its reason on stderr.")
        return buffer
