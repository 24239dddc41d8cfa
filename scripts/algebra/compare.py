"""Holds the marker against SymPy, on seeded pairs that are equal or nearly so.

SymPy rewrites each key and decides each verdict. The marker sees only the text.
"""

import argparse
import importlib
import random
import re
import subprocess
import sys
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

# SymPy has no type annotations.
sympy: Any = importlib.import_module("sympy")
LETTERS = {name: sympy.Symbol(name, positive=True) for name in "xyz"}
LONGEST = 80
MARKER = "cargo run -q --release -p backrooms-maths --example mark"


@dataclass
class Pair:
    key: str
    typed: str
    verdict: str
    prompt: str = "In x, y and z"


Maker = Callable[[random.Random], Pair | None]


def value(text: str) -> Any:
    return sympy.parse_expr(text, local_dict=dict(LETTERS))


def term(rng: random.Random) -> str:
    letters = rng.sample("xxxyz", rng.choice([0, 1, 1, 1, 2]))
    powers = [letter + rng.choice(["", "", "", "**2", "**3"]) for letter in letters]
    return "*".join([str(rng.randint(1, 9)), *powers]).removeprefix("1*")


def terms(rng: random.Random) -> str:
    more = (rng.choice([" + ", " - "]) + term(rng) for _ in range(rng.choice([1, 1, 2])))
    return rng.choice(["", "", "-"]) + term(rng) + "".join(more)


def linear(rng: random.Random) -> str:
    return f"{rng.randint(1, 6)}*{rng.choice('xxy')} {rng.choice('+-')} {rng.randint(1, 9)}"


def positive(rng: random.Random) -> str:
    """Above zero while the letters are, so that SymPy takes its root apart."""
    return rng.choice([term(rng), linear(rng).replace("-", "+")])


def filled(rng: random.Random, shapes: list[str]) -> str:
    parts = {"T": term, "S": terms, "L": linear, "P": positive}
    shape = re.sub("N", lambda _: str(rng.randint(2, 12)), rng.choice(shapes))
    return re.sub("[TSLP]", lambda found: parts[found[0]](rng), shape)


def nudged(rng: random.Random, text: str) -> str:
    """With one digit, sign or letter changed."""
    at = rng.choice([at for at, c in enumerate(text) if c in "123456789+-xyz"])
    group = next(group for group in ["+-", "xyz", "12", "34", "56", "789"] if text[at] in group)
    return text[:at] + rng.choice(group.replace(text[at], "")) + text[at + 1 :]


def is_zero(gap: Any) -> bool:
    if gap.is_rational_function() and all(power.exp.is_Integer for power in gap.atoms(sympy.Pow)):
        return bool(sympy.cancel(gap) == 0)
    # One value that is not zero settles it. Anything else must be simplified to zero.
    point = dict(zip(LETTERS.values(), [101, 1009, 10007], strict=True))
    if abs(gap.subs(point).evalf(60, chop=True)) > 1e-40:
        return False
    top = sympy.numer(sympy.together(sympy.factor(gap, deep=True)))
    if sympy.expand(top) == 0 or sympy.simplify(gap) == 0:
        return True
    raise ArithmeticError(gap)


def expressions(shapes: list[str], rewrites: list[Callable[[Any], Any]]) -> Maker:
    def make(rng: random.Random) -> Pair | None:
        key = filled(rng, shapes)
        other = value(key if rng.random() < 0.5 else nudged(rng, key))
        typed = str(rng.choice(rewrites)(other))
        both = [value(key), other]
        if any(it.has(sympy.zoo, sympy.nan, sympy.I, sympy.Abs) for it in both):
            return None
        if not value(key).free_symbols or not all(is_real(it) for it in both):
            return None
        pair = [key, typed]
        rng.shuffle(pair)
        return Pair(pair[0], pair[1], "right" if is_zero(value(key) - value(typed)) else "wrong")

    return make


def is_real(expression: Any) -> bool:
    """Whether what is under each of its roots is positive."""
    roots = (power for power in expression.atoms(sympy.Pow) if not power.exp.is_Integer)
    return all(root.base.is_positive for root in roots)


def relations(rng: random.Random) -> Pair | None:
    """An equation or an inequality in x, and SymPy's solution of it or of one nearly the same."""
    sides = [filled(rng, ["L", "N*(L)", "(L)/N"]).replace("y", "x") for _ in range(2)]
    sign = rng.choice(["=", "<", "<=", ">", ">="])
    near = [nudged(rng, side) if rng.random() < 0.15 else side for side in sides]
    x = sympy.Symbol("x", real=True)

    def solved(sides: list[str], sign: str) -> Any:
        left, right = (sympy.parse_expr(side, local_dict={"x": x}) for side in sides)
        if (left - right).free_symbols != {x}:
            return sympy.EmptySet
        return sympy.solveset(
            sympy.Rel(left, right, sign.replace("=", "==", sign == "=")), x, sympy.Reals
        )

    truth, other = solved(sides, sign), solved(near, "=")
    if sympy.EmptySet in (truth, other):
        return None
    end = str(other.args[0])
    typed = sign if sign == "=" else rng.choice([sign, sign, "<", "<=", ">", ">="])
    is_same = solved(["x", end], typed) == truth
    return Pair(f" {sign} ".join(sides), f"x {typed} {end}", "right" if is_same else "wrong")


def factorised(rng: random.Random) -> Pair | None:
    """A product that is equal to the key, and may or may not be complete."""
    factors = [
        filled(rng, ["L", "L", "S", "x**2 - 4", "x**2 + N"]) for _ in range(rng.randint(1, 3))
    ]
    brackets = [sympy.expand(value(factor)) for factor in factors]
    if any(not bracket.is_Add for bracket in brackets):
        return None
    outside = term(rng)
    whole = sympy.Mul(value(outside), *brackets)
    number, complete = sympy.factor_list(whole)
    key = "*".join([str(number), *(f"({base})**{index}" for base, index in complete)])

    def goes_no_further(bracket: Any) -> bool:
        number, parts = sympy.factor_list(bracket)
        return bool(abs(number) == 1 and len(parts) == 1 and parts[0][1] == 1)

    typed = "*".join([outside, *(f"({bracket})" for bracket in brackets)])
    if len(brackets) == 1 and outside == "1":
        return None
    verdict = "right" if all(map(goes_no_further, brackets)) else "hint"
    return Pair(key.replace("**1", ""), typed, verdict, "Factorise it")


def spelt(rng: random.Random, text: str) -> str:
    """In one of the ways that people type."""
    text = text.replace("**", "^")
    if rng.random() < 0.7:
        text = re.sub(
            r"(/[\w^]+|/\([^()]*\))\*|\*(?=[xyzs(])", lambda it: it[0] if it[1] else "", text
        )
    changes = [(r"\^2(?!\d)", "²"), ("-", "\N{MINUS SIGN}"), ("sqrt", "√"), (" ", ""), ("<=", "≤")]
    for old, new in rng.sample(changes, 2):
        text = re.sub(old, new, text)
    return text


def drawn(rng: random.Random, make: Maker) -> Pair:
    """The next pair that is within the marker's stated limits."""
    while True:
        pair = make(rng)
        if pair is None or not re.search("[xyz]", pair.key) or "**(" in pair.key + pair.typed:
            continue
        pair.key, pair.typed = spelt(rng, pair.key), spelt(rng, pair.typed)
        if all(len(text.replace(" ", "")) <= LONGEST for text in (pair.key, pair.typed)):
            return pair


POLYNOMIALS = ["(S)*(L)", "T*(S) - N*(L)", "(L)**2 - (L)*(L)", "(L)**3", "(S)/N + T", "S + S"]
QUOTIENTS = [
    "T/(L) + N/(L)",
    "(S)/(T)",
    "(L)/(L) - N",
    "(x**2 - y**2)/(x + y) + T/(L)",
    "N/(N/x + y)",
]
ROOTS = [
    "sqrt((P)/N)",
    "sqrt(N*(P)) + T",
    "T/(sqrt(P) + N)",
    "(sqrt(P) - N)**2",
    "sqrt((P)/(P))",
    "sqrt(P)*sqrt(P)/N",
]
# Each with its share of the count. The first three are the pairs of expressions.
FAMILIES: dict[str, tuple[float, Maker]] = {
    "polynomials": (0.5, expressions(POLYNOMIALS, [sympy.expand, sympy.factor])),
    "quotients": (0.3, expressions(QUOTIENTS, [sympy.cancel, sympy.factor, sympy.expand])),
    "roots": (0.2, expressions(ROOTS, [sympy.expand, sympy.radsimp, sympy.factor])),
    "relations": (0.1, relations),
    "factorised": (0.1, factorised),
}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--count", type=int, default=10_000, help="pairs of expressions")
    parser.add_argument("--marker", default=MARKER, help="the command that marks")
    options = parser.parse_args()
    differences = 0
    for name, (share, make) in FAMILIES.items():
        rng = random.Random(f"{name} {options.seed}")
        pairs = [drawn(rng, make) for _ in range(round(share * options.count))]
        lines = "".join(f"{pair.prompt}\t{pair.key}\t{pair.typed}\n" for pair in pairs)
        marks = subprocess.check_output(options.marker.split(), input=lines, encoding="utf-8")
        differing = 0
        for pair, mark in zip(pairs, marks.splitlines(), strict=True):
            if mark.split("\t")[0] != pair.verdict:
                differing += 1
                print(f"{pair.typed} for {pair.key}: SymPy says {pair.verdict}, and we {mark}")
        counts = dict(sorted(Counter(pair.verdict for pair in pairs).items()))
        print(f"{name}: {len(pairs)} pairs {counts}, {differing} marked otherwise", flush=True)
        differences += differing
    return 1 if differences else 0


if __name__ == "__main__":
    sys.exit(main())
