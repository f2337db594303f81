"""A client for the JSON lines of `gen2vm serve`. It needs only the standard library, so it also works copied alone."""

import json
import subprocess


class Gen2Error(Exception):
    """A refusal. If only some battles failed, `battles` has every reply, since the others did go on."""

    def __init__(self, error, battles=None):
        super().__init__(error["message"])
        self.code = error["code"]
        self.battles = battles


class Gen2vm:
    """Starts the server, and ends it on leaving a `with` block. Each call takes and returns a list."""

    def __init__(self, command=("gen2vm", "serve")):
        self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.process.__exit__(*exception)

    def request(self, op, battles, **options):
        self.process.stdin.write(json.dumps({"op": op, "battles": battles, **options}).encode() + b"\n")
        self.process.stdin.flush()
        line = self.process.stdout.readline()
        if not line:
            raise EOFError(f"gen2vm serve ended with status {self.process.wait()}")
        reply = json.loads(line)
        if "error" in reply:
            raise Gen2Error(reply["error"])
        for battle in reply["battles"]:
            if "error" in battle:
                raise Gen2Error(battle["error"], reply["battles"])
        return reply["battles"]

    def create(self, battles):
        return self.request("create", battles)

    def step(self, choices):
        """`choices` maps a battle's number to a list: one choice for each side that you play."""
        return self.request("step", [{"battle": battle, "choices": each} for battle, each in choices.items()])

    def observe(self, battles):
        return self.request("observe", [{"battle": battle} for battle in battles])

    def reset(self, seeds):
        """`seeds` maps a battle's number to its new seed."""
        return self.request("reset", [{"battle": battle, "seed": seed} for battle, seed in seeds.items()])

    def close(self, battles):
        return self.request("close", [{"battle": battle} for battle in battles])
