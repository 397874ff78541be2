"""Makes one call of a loaded solution, or one series of calls in a design problem."""
from __future__ import annotations

from collections.abc import Iterator
from time import process_time_ns
from typing import Any

from exchange import CALL, DECODE_ONLY, PROGRESS, TWO_OBJECTS, Exchange
from given_iterator import IteratorCodec
from loader import GIVEN, Loader
from nested import NestedCodec
from node_codecs import node_codec
from records import RecordCodec
from secret import Secret
from values import (
    SCALARS, BoolResult, Codec, NoAnswer, String, Truth, Vector, Void, read_u32,
    write_answer, write_result,
)


def codec_of(descriptor: str, solution_globals: dict[str, Any]) -> Codec:
    """`descriptor` reads "int[][]" or "TreeNode(left,right)"."""
    if descriptor.startswith(("secret:", "counted:")):
        return Secret(codec_of(descriptor.partition(":")[2], solution_globals))
    if descriptor == "tested:bool":
        return Truth()
    if descriptor == "iterator:int[]":
        return IteratorCodec()
    if descriptor in GIVEN:
        return Void(GIVEN[descriptor])
    if descriptor == "NestedInteger":
        return NestedCodec()
    if descriptor.endswith("[]"):
        return Vector(codec_of(descriptor[:-2], solution_globals))
    if descriptor.endswith("}"):
        return RecordCodec(descriptor, solution_globals)
    if descriptor.endswith(")"):
        return node_codec(descriptor, solution_globals)
    return SCALARS[descriptor]


class Method:
    def __init__(self, description: str, loader: Loader) -> None:
        """`description` reads "name result parameter..."."""
        self.name, *types = description.split()
        self.result, *self.parameters = (codec_of(each, loader.globals) for each in types)
        # A checker that forgets to return must be an error, and never a solution's WA.
        if types[0] == "bool" and not loader.is_hook:
            self.result = BoolResult()
        self.returns_truth = isinstance(self.result, BoolResult)
        self.returns_list = isinstance(self.result, Vector)
        self.returns_mutable = types[0] not in SCALARS

    def encode_result(self, result: Any) -> bytearray | NoAnswer:
        out = bytearray()
        try:
            write_result(self.result, out, result)
        except NoAnswer as wrong:
            return wrong
        return out


class Caller:
    def __init__(self, call: list[str], exchange: Exchange, loader: Loader) -> None:
        """`call` is as worker/README.md describes."""
        class_name, answers, *methods = call
        self.header = exchange.header
        self.inputs = exchange.inputs
        self.solution = loader.solution_class(class_name)
        self.entry, *self.methods = (Method(each, loader) for each in methods)
        if self.methods and self.entry.name != "<init>" and self.entry.result is SCALARS["string"]:
            self.entry.result = String(is_code=True)
        self.answers = [int(position) for position in answers.rstrip(":").split()]
        self.answer_is_prefix = answers.endswith(":")
        self.started = 0

    def call(self, index: int, out: bytearray) -> int:
        """Reads an input and appends its answer to `out`. Returns the solution's CPU time."""
        if self.entry.name == "<init>":
            return self._call_design(index, out)
        if self.methods:
            return self._call_round_trip(index, out)
        entry, inputs = self.entry, self.inputs
        arguments = [each.read(inputs) for each in entry.parameters]
        self.header[PROGRESS] = 2 * index + 2
        self.started = process_time_ns()
        solution = self.solution()
        return self._finish(index, entry, getattr(solution, entry.name)(*arguments), arguments, out)

    def _finish(
        self, index: int, entry: Method, result: Any, arguments: list[Any], out: bytearray
    ) -> int:
        if entry.returns_list and isinstance(result, Iterator):
            result = list(result)  # A generator runs the solution's code, so this is timed.
        elapsed = process_time_ns() - self.started
        self.header[PROGRESS] = 2 * index + 3
        write_result(entry.result, out, result)
        for position in self.answers:
            answer = arguments[position]
            if self.answer_is_prefix and result >= 0:
                answer = answer[:result]  # The rest may hold anything, such as "_" or None.
            write_answer(entry.parameters[position], out, answer)
        return elapsed

    def _call_round_trip(self, index: int, out: bytearray) -> int:
        encoder, decoder = self.entry, self.methods[0]
        trip = read_u32(self.inputs)
        if trip == DECODE_ONLY:
            value = encoder.result.read(self.inputs) if read_u32(self.inputs) else None
        else:
            value = encoder.parameters[0].read(self.inputs)
        self.header[PROGRESS] = 2 * index + 2
        self.started = process_time_ns()
        solution = self.solution()
        if trip != DECODE_ONLY:
            value = self._encode(solution, value, out)
        if trip == TWO_OBJECTS:
            solution = self.solution()
        return self._finish(index, decoder, getattr(solution, decoder.name)(value), [], out)

    def _encode(self, solution: Any, value: Any, out: bytearray) -> Any:
        """Writes the code, and returns it. None may stand for an empty input, as null in Java."""
        code = getattr(solution, self.entry.name)(value)
        paused = process_time_ns()
        encoded = b"" if code is None else self.entry.encode_result(code)
        if isinstance(encoded, NoAnswer):
            encoded.why += f" ({self.entry.name})"
            raise encoded
        out += int(code is not None).to_bytes(4, "little") + encoded
        self.started += process_time_ns() - paused
        return code

    def _call_design(self, index: int, out: bytearray) -> int:
        inputs = self.inputs
        count = read_u32(inputs)
        first_arguments = [each.read(inputs) for each in self.entry.parameters]
        calls = []
        for _ in range(count):
            method = self.methods[read_u32(inputs)]
            calls.append((method, [each.read(inputs) for each in method.parameters]))

        header = self.header
        header[CALL], header[PROGRESS] = 1, 2 * index + 2
        self.started = process_time_ns()
        solution = self.solution(*first_arguments)
        results: list[Any] = []
        for number, (method, arguments) in enumerate(calls, 2):
            header[CALL] = number
            result = getattr(solution, method.name)(*arguments)
            if method.returns_mutable:  # A later call may change it.
                paused = process_time_ns()
                result = method.encode_result(result)
                self.started += process_time_ns() - paused
            elif method.returns_truth and not isinstance(result, str):
                result = bool(result)  # It may be a list that a later call empties.
            results.append(result)
        elapsed = process_time_ns() - self.started
        header[PROGRESS] = 2 * index + 3

        for number, ((method, _arguments), result) in enumerate(zip(calls, results), 2):
            header[CALL] = number
            encoded = result if method.returns_mutable else method.encode_result(result)
            if isinstance(encoded, NoAnswer):
                raise encoded
            out += encoded
        header[CALL] = 0
        return elapsed
