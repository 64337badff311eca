"""A number with the student's own unit, in the unit of the question."""

import math

from betahat.values.numbers import Number
from betahat.values.units import MEASURES, PROPORTION, PURE, Unit, parse_unit

_MONEY = ("dollar", "euro", "yen", "rupee")


def factors(number: Number, unit: Unit) -> list[float]:
    """What the number may be multiplied by to be in `unit`. Empty where its own unit is a wrong one."""
    if not number.unit and number.scale == 1:
        return [1.0]
    said = parse_unit(number.unit)
    if unit in (PROPORTION, PURE) or not unit.base:
        return [] if said.base in _MONEY and unit.base else [1.0]
    if said.base == "%":
        return [100 / unit.scale] if unit.size_of("%") else []
    size = unit.size_of(said.base) if said.base else 1.0
    if size is None:
        if (
            said.base in MEASURES
            and said.base not in unit.text.lower()
            and (unit.base in MEASURES or said.base in _MONEY)
        ):
            return []
        # Words that we do not know may name the thing counted ("7,983 seats") or be a mere remark.
        return list(dict.fromkeys([1 / unit.scale, *([1.0] if number.scale == 1 else [])]))
    top = size * said.scale / unit.scale
    if not unit.per:
        return [top]
    step = unit.per.size_of(said.per.base) if said.per and said.per.base else None
    if said.per and (step or said.per.scale != 1):
        return [top * unit.per.scale / (said.per.scale * (step or 1))]
    # With no step stated, it is one of the data's units or one real unit.
    return list(dict.fromkeys([top, top * unit.per.scale]))


def scale_errors(unit: Unit) -> list[float]:
    """The factors by which a bare number is off when it is right in another scale."""
    if unit == PROPORTION:
        return [100.0]
    step = unit.per.scale if unit.per else 1.0
    candidates = (unit.scale, 1 / unit.scale, 1 / step, unit.scale / step)
    return [factor for factor in dict.fromkeys(candidates) if not math.isclose(factor, 1)]
