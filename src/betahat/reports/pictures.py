"""Pictures that show a student where their answer lies."""

from collections.abc import Mapping
from typing import Any

from markupsafe import Markup

from betahat.assignment.key import Key
from betahat.assignment.plan import Question
from betahat.expressions.evaluate import evaluate
from betahat.models.ask import Ask
from betahat.reports.plots import Chart
from betahat.values.kinds import INTERCEPT


def picture(question: Question, read: Any, key: Key) -> Markup | None:
    if not question.picture or not question.ask or read is None or isinstance(read, str):
        return None
    numbers = {name: evaluate(formula, key) for name, formula in question.picture.numbers.items()}
    return {"line": _line, "leverage": _leverage, "groups": _groups}[question.picture.kind](numbers, read, question.ask)


def _line(numbers: Mapping[str, float], read: Any, ask: Ask) -> Markup:
    name, intercept, slope, centre = ask.model.slopes[0].name, numbers["intercept"], numbers["slope"], numbers["mean_x"]
    if isinstance(read, dict):
        own_intercept, own_slope, how = read.get(INTERCEPT, 0), read.get(name, 0), "your line"
    elif ask.term == INTERCEPT:
        own_intercept, own_slope, how = read, slope, "the line with your intercept"
    else:
        own_intercept, own_slope, how = (
            intercept + (slope - read) * centre,
            read,
            "your slope, through the point of means",
        )
    xs = [centre - 1.7 * numbers["sd_x"], centre + 1.7 * numbers["sd_x"]]
    ys = [intercept + slope * x for x in xs]
    own = [own_intercept + own_slope * x for x in xs]
    # The chart stretches to take in the student's line, but not so far that the true one looks flat.
    room = 2 * (abs(ys[1] - ys[0]) or 1)
    chart = Chart(
        xs,
        ys + [max(min(y, max(ys) + room), min(ys) - room) for y in own],
        name,
        ask.model.text.partition("~")[0].strip(),
    )
    chart.line(zip(xs, ys, strict=True), "true")
    chart.line(zip(xs, own, strict=True), "own")
    is_seen = min(own) < chart.y_range[1] and max(own) > chart.y_range[0]
    return chart.figure(f"Solid: the least squares line. Dashed: {how}{'' if is_seen else ', far off this chart'}.")


def _leverage(numbers: Mapping[str, float], read: float, ask: Ask) -> Markup:
    centre, x, n = numbers["mean_x"], numbers["x0"], numbers["n"]
    reach = max(abs(x - centre) * 1.1, 2 * (numbers["sxx"] / n) ** 0.5)
    curve = [(centre + reach * i / 12, 1 / n + (reach * i / 12) ** 2 / numbers["sxx"]) for i in range(-12, 13)]
    shown = max(min(read, 3 * curve[0][1]), -curve[0][1])
    chart = Chart([curve[0][0], curve[-1][0]], [0, curve[0][1], shown], ask.model.slopes[0].name, "leverage")
    chart.line(curve, "true")
    chart.dots([(x, 1 / n + (x - centre) ** 2 / numbers["sxx"])], "point")
    chart.line([(x, 0), (x, read)], "own")
    chart.dots([(x, read)] * (shown == read), "own point")
    return chart.figure(
        "Leverage grows with distance from the mean. "
        "The point on the curve is right; the dashed line ends at your value."
    )


def _groups(means: Mapping[str, float], _: Any, ask: Ask) -> Markup:
    levels, values = list(means), list(means.values())
    chart = Chart([-0.4, len(levels) - 0.6], values, ask.model.predictors[0], f"mean {ask.model.response_name}", levels)
    chart.line([(-0.4, values[0]), (len(levels) - 0.6, values[0])], "own")
    for place, value in enumerate(values):
        chart.line([(place, values[0]), (place, value)], "true")
    chart.dots(enumerate(values), "point")
    return chart.figure(
        "The mean of each group. The dashed line is the first level, "
        f"{levels[0]}; each solid line is a difference from it."
    )
