"""Runs a script, and records each step that the solution takes in it.

Arguments: the script, then its own. Lambdas and comprehensions are left out, as they are parts of
one line. So is what the file does while it is loaded, unless it is a whole program.
"""
from __future__ import annotations

import os
import sys
from importlib.machinery import SourceFileLoader
from types import FrameType
from typing import Any

from step_writer import StepWriter, fields_of
from tape import Tape

SOLUTION_FILE = "<solution>"
IS_FUNCTION = 1  # In co_flags. The body of a class lacks it.


class Recorder:
    def __init__(self) -> None:
        self.tape = Tape()
        self.writer = StepWriter(self.tape)
        self.depth = 0
        self.is_loading = False
        self.is_unwinding = False
        # The globals that the solution was given, such as `inf`.
        self.given: set[str] = set()

    def on_call(self, frame: FrameType, _event: str, _argument: Any) -> Any:
        code = frame.f_code
        if self.is_loading or code.co_filename != SOLUTION_FILE:
            return None
        if code.co_name == "<module>":
            self.given = set(frame.f_globals)
            self.is_loading = frame.f_globals["__name__"] != "__main__"
            frame.f_trace_lines = not self.is_loading
            if self.is_loading:
                return self.on_loading
        elif code.co_name.startswith("<") or not code.co_flags & IS_FUNCTION:
            return None
        self.depth += 1
        self.step("c", frame)
        return self.on_event

    def on_loading(self, _frame: FrameType, event: str, _argument: Any) -> Any:
        self.is_loading = event != "return"
        return self.on_loading

    def on_event(self, frame: FrameType, event: str, argument: Any) -> Any:
        if event == "line":
            self.step("l", frame)
        elif event == "return":
            if not self.is_unwinding:
                self.step("r", frame, argument)
            self.depth -= 1
        self.is_unwinding = event == "exception"
        return self.on_event

    def step(self, mark: str, frame: FrameType, result: object = None) -> None:
        if self.tape.count_step():
            name = frame.f_code.co_name.replace("<module>", "program")
            self.writer.start(f"{mark}{frame.f_lineno or 1} {self.depth} {name}")
            self.write_variables(frame)
            if result is not None:
                self.writer.variable("=", result)
            self.writer.finish()
        if self.tape.has_counted_enough():
            sys.settrace(None)

    def write_variables(self, frame: FrameType) -> None:
        code = frame.f_code
        variables = dict(frame.f_locals) if code.co_flags & IS_FUNCTION else {}
        for name in code.co_names:
            if name in frame.f_globals and name not in self.given:
                self.writer.variable("s" + name, frame.f_globals[name])
        if "self" in variables:
            owner = variables.pop("self")
            members = {name: value for name, value in vars(type(owner)).items() if name[0] != "_"}
            for name, value in (members | fields_of(owner)).items():
                self.writer.variable("sself." + name, value)
        for name in code.co_freevars:
            if name in variables:
                self.writer.variable("s" + name, variables.pop(name))
        # In the order of the source, although Python lists a shared parameter last.
        for name in dict.fromkeys([*code.co_varnames, *variables]):
            if name in variables and name.isidentifier():
                self.writer.variable("v" + name, variables[name])


def main() -> None:
    del sys.argv[0]
    sys.path[0] = os.path.dirname(sys.argv[0])
    script: Any = SourceFileLoader("script", sys.argv[0]).get_code("script")
    del sys.modules["tape"], sys.modules["step_writer"]  # The author may have such modules.
    sys.settrace(Recorder().on_call)
    exec(script, {"__name__": "__main__"})


if __name__ == "__main__":
    main()
