"""The few things that kernels ask of the processor and Numba has no name for."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from llvmlite import ir
from numba import boolean, int64, void
from numba.extending import intrinsic


def _instruction(signature: Any, emit: Callable[..., Any]) -> Any:
    """A function for compiled code only. `emit` gets Numba's context and builder, then values."""
    typed = signature, lambda context, builder, _, values: emit(context, builder, *values)
    # Numba reads the number of arguments off the function that it is given.
    typers = (lambda _: typed, lambda _, a: typed, lambda _, a, b: typed, lambda _, a, b, c: typed)
    return intrinsic(typers[len(signature.args)])


def _has(context: Any, feature: str) -> bool:
    return feature in context.codegen().magic_tuple()[2].split(",")


def _is_x86_with_avx2(context: Any) -> bool:
    """Numba lists the host's features, but none for a processor that is only named."""
    triple, name, _ = context.codegen().magic_tuple()
    is_modern = _has(context, "+avx2") or name not in ("generic", "x86-64", "x86-64-v2")
    return triple.startswith("x86_64") and is_modern and not _has(context, "-avx2")


def _few_leading_zeros(context: Any, builder: Any, word: Any) -> Any:
    if _has(context, "+avx512cd") or not _is_x86_with_avx2(context):
        return builder.ctlz(word, ir.IntType(1)(0))
    # AVX2 cannot count zeros. But the top 52 bits fit a float, whose exponent gives the count.
    whole, real = ir.IntType(64), ir.DoubleType()
    bits = builder.or_(builder.lshr(word, whole(12)), builder.bitcast(real(2.0**52), whole))
    value = builder.fsub(builder.bitcast(bits, real), real(2.0**52))
    return builder.sub(whole(1023 + 51), builder.lshr(builder.bitcast(value, whole), whole(52)))


def _select(context: Any, builder: Any, condition: Any, if_so: Any, if_not: Any) -> Any:
    chosen = builder.select(condition, if_so, if_not)
    chosen.set_metadata("unpredictable", builder.module.add_metadata([]))
    return chosen


def _fit_vectors(context: Any, builder: Any) -> Any:
    is_x86 = context.codegen().magic_tuple()[0].startswith("x86_64")
    bits = 64 if is_x86 and not _is_x86_with_avx2(context) else 512
    # llvmlite's own `add` knows only attributes that have no value.
    set.add(builder.function.attributes, f'"prefer-vector-width"="{bits}"')
    return context.get_dummy_value()


leading_zeros: Callable[[int], int] = _instruction(
    int64(int64), lambda _, builder, word: builder.ctlz(word, ir.IntType(1)(0))
)
few_leading_zeros: Callable[[int], int] = _instruction(int64(int64), _few_leading_zeros)
"""As `leading_zeros` up to 51. Beyond that it gives some larger number."""
trailing_zeros: Callable[[int], int] = _instruction(
    int64(int64), lambda _, builder, word: builder.cttz(word, ir.IntType(1)(0))
)
count_ones: Callable[[int], int] = _instruction(
    int64(int64), lambda _, builder, word: builder.ctpop(word)
)
shift_down: Callable[[int, int], int] = _instruction(
    int64(int64, int64), lambda _, builder, word, bits: builder.lshr(word, bits)
)
"""As `>>`, but zeros come in at the top."""
select: Callable[[bool, int, int], int] = _instruction(int64(boolean, int64, int64), _select)
"""`if_so if condition else if_not` with no branch: the cards make a branch a coin toss."""
fit_vectors: Callable[[], None] = _instruction(void(), _fit_vectors)
"""Give the caller's loops the widest vectors on x86, or none before AVX2. Left alone, LLVM uses
half of AVX-512 on Intel, and on older processors imitates vector shifts at a loss."""
