"""Turns the written paths of `styles` into points.

A spline is linear in its knots: points = basis @ knots. So each style's basis is worked out once,
and then thousands of different hands are one matrix product with shaken knots.
"""

import itertools
import re
from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from ...arrays import Array

POINTS = 72  # along every path
KNOTS = 18  # at most, in a style


@dataclass(frozen=True)
class Curves:
    """Every variant of some styles, as arrays with a row a variant."""

    knots: Array  # (variants, KNOTS, 2), on a page of height 1
    basis: Array  # (variants, POINTS, KNOTS): the path as written
    rounded: Array  # the same, with no corners
    angular: Array  # the same, with nothing but corners
    stroke: Array  # (variants, KNOTS): the stroke that each knot belongs to
    joined: Array  # (variants, POINTS): False where the pen comes down
    chance: Array  # (variants,): equal for each style, however many variants it has


def compile_styles(styles: Iterable[str]) -> Curves:
    groups = [variants(style) for style in styles]
    chance = np.array([1 / len(group) / len(groups) for group in groups for _ in group])
    rows = [_compile(path) for group in groups for path in group]
    knots, basis, rounded, angular, stroke, joined = map(np.stack, zip(*rows, strict=True))
    return Curves(knots, basis, rounded, angular, stroke, joined, chance)


def variants(style: str) -> list[str]:
    """Every path that the choices `{a/b}` in a style allow."""
    choices = [piece.split("/") for piece in re.split("[{}]", style)]
    return ["".join(pieces) for pieces in itertools.product(*choices)]


def _compile(path: str) -> tuple[Array, ...]:
    found = [
        (float(x), float(y), bool(corner), number)
        for number, stroke in enumerate(path.split("|"))
        for x, y, corner in re.findall(r"(-?\d+),(-?\d+)\s*(!?)", stroke)
    ]
    table = np.array(found + found[-1:] * (KNOTS - len(found)), np.float32)
    knots, stroke = table[:, :2] / 100, table[:, 3].astype(np.intp)
    drawn = (np.diff(stroke) == 0) & (np.arange(1, KNOTS) < len(found))  # a span between knots
    lengths = np.linalg.norm(np.diff(knots, axis=0), axis=1) * drawn
    # Each span gets points in proportion to its length, the last of them on its far knot.
    counts = 1 + (lengths / lengths.sum() * (POINTS - KNOTS)).astype(np.intp)
    counts[-1] += POINTS - 1 - counts.sum()
    span = np.repeat(np.arange(KNOTS - 1), counts)
    t = 1 - (np.cumsum(counts)[span] - np.arange(1, POINTS)) / counts[span]
    span, t = np.append(0, span), np.append(0, t)
    ends = ~(np.append(False, drawn) & np.append(drawn, False))
    corners = (ends | (table[:, 2] > 0), ends, np.ones(KNOTS, bool))
    bases = [_hermite(lengths, sharp, span, t[:, None]) for sharp in corners]
    return knots, *bases, stroke, drawn[span] & (t > 0)


def _hermite(lengths: Array, sharp: Array, span: Array, t: Array) -> Array:
    """The weight of each knot in the point that lies `t` of the way along each `span`."""
    knot = np.eye(KNOTS)
    chord = knot[1:] - knot[:-1]  # (spans, KNOTS)
    heading = np.zeros_like(knot)  # through a smooth knot: from the one before to the one after
    heading[1:-1] = (knot[2:] - knot[:-2]) / (lengths[1:] + lengths[:-1] + 1e-9)[:, None]
    leaving, arriving = heading[:-1] * lengths[:, None], heading[1:] * lengths[:, None]
    first, last = sharp[:-1, None], sharp[1:, None]
    leaving, arriving = (  # at a corner the curve runs out unbent
        np.where(first, np.where(last, chord, 1.5 * chord - 0.5 * arriving), leaving),
        np.where(last, np.where(first, chord, 1.5 * chord - 0.5 * leaving), arriving),
    )
    weights: Array = knot[span] + t * t * (3 - 2 * t) * chord[span]
    weights += t * (1 - t) * ((1 - t) * leaving[span] - t * arriving[span])
    return weights.astype(np.float32)
