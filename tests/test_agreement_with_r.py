"""The key against R's own output (data/oracle.R). Set R_DATA to a folder of R's CSVs to include the others."""

import json
import os
from fractions import Fraction
from pathlib import Path

import numpy as np
import pytest
from helpers import DATA, ROOT, expected, mark, spec

from betahat import BetahatError

R = json.loads((DATA / "r-values.json").read_text())
OPTIONS = {
    "weights = 1/TV": {"weights": "1/TV"},
    "baseline Female": {"baseline": {"Gender": "Female"}},
    "Female = +1, Male = -1": {"coding": {"Gender": {"Female": 1, "Male": -1}}},
    "contr.sum": {"coding": {"Ethnicity": "sum"}},
}


def source(name, formula=""):
    needs_black = name == "Boston" and "." in formula.partition("~")[2].split() and "- black" not in formula
    if name == "Advertising" or needs_black or "* black" in formula:
        return os.environ.get("R_DATA") and f"{os.environ['R_DATA']}/{name}.csv"
    return str(ROOT / "assignments" / "data" / f"{name}.csv") if name.startswith("sim") else name.lower()


def key_of(data, model, questions, **settings):
    problem = {"data": data, "model": model, "questions": {f"q{i}": q for i, q in enumerate(questions)}, **settings}
    return list(
        expected(spec(json.dumps({"title": "R", "problems": [problem]}, indent=1).replace('"title"', "title"))).values()
    )


def asks_and_values(values):
    for term, (estimate, se, t, p, low, high) in values["coef"].items():
        for ask, value in zip(
            ("coefficient", "standard_error", "t_statistic", "p_value"), (estimate, se, t, p), strict=True
        ):
            yield {"ask": ask, "term": term}, value
        yield {"ask": "confidence_interval", "term": term}, [low, high]
    names = {"df": "df_residual", "r2": "r_squared", "adj_r2": "adjusted_r_squared"}
    yield from (
        (names.get(name, name), values[name]) for name in ("n", "df", "rss", "tss", "rse", "r2", "adj_r2", "aic", "bic")
    )
    yield from (("f_statistic", values["f"][0]), ("f_p_value", values["f"][3]))
    for point in values.get("predict", ()):
        for ask, name in (
            ("prediction", "fit"),
            ("se_mean", "se_fit"),
            ("mean_interval", "ci"),
            ("prediction_interval", "pi"),
        ):
            yield {"ask": ask, "at": point["at"]}, point[name]
    yield from (({"ask": "vif", "term": term}, value) for term, value in values.get("vif", {}).items())
    yield from (({"ask": "vif", "term": term}, value[0]) for term, value in values.get("gvif", {}).items())
    measures = {
        "leverage": "leverage",
        "cooks": "cooks_distance",
        "rstandard": "standardized_residual",
        "rstudent": "studentized_residual",
    }
    for name, ask in measures.items():
        yield from (({"ask": ask, "row": row}, value) for row, _, value in values.get(name, ()))
        if name in values:
            yield {"ask": "most_extreme", "by": ask, "count": 3}, [row for row, _, _ in values[name]]
    if "dw" in values:
        yield from (
            ("durbin_watson", values["dw"][0]),
            ("breusch_pagan", values["bp"][0]),
            ("breusch_pagan_p_value", values["bp"][2]),
        )


MODELS = [(name, label) for name, entry in R.items() for label in entry.get("models", ()) if source(name, label)]


@pytest.mark.parametrize(("name", "label"), MODELS)
def test_a_model_agrees_with_r(name, label):
    formula, _, option = label.partition(" | ")
    values, data = R[name]["models"][label], source(name, label)
    formula = formula.replace(" - black", "")
    if "aliased" in values:
        with pytest.raises(BetahatError, match="rank deficient.*" + ", ".join(values["aliased"])):
            key_of(data, formula, ["rss"])
        return
    questions, truths = zip(*asks_and_values(values), strict=True)
    for question, got, truth in zip(
        questions, key_of(data, formula, questions, **OPTIONS.get(option, {})), truths, strict=True
    ):
        assert got == pytest.approx(truth, rel=1e-8, abs=1e-300), question


@pytest.mark.parametrize(
    ("name", "test"), [(n, t) for n, entry in R.items() for t in entry.get("anova", ()) if source(n)]
)
def test_partial_f(name, test):
    asks = [{"ask": ask, "against": test["reduced"]} for ask in ("partial_f", "partial_f_p_value", "q")]
    assert key_of(source(name), test["full"], asks) == pytest.approx(
        [test["f"], test["p"], test["df"]], rel=1e-8, abs=0
    )


@pytest.mark.parametrize(("name", "model"), [("Credit", "Balance ~ . - ID"), ("Auto", "mpg ~ . - name")])
def test_selection(name, model):
    r, asks = R[name]["selection"], [{"ask": "forward_selection", "count": 4}, "backward_selection"]
    asks += [{"ask": f"{way}_selection", "by": "aic"} for way in ("forward", "backward")]
    four, backward, forward_aic, backward_aic = key_of(name.lower(), model, asks)
    assert four == list(r["forward_rss"])[:4]
    assert backward == r["backward_p"]["kept"]
    assert forward_aic == [move[2:] for move in r["step_forward"]["moves"]]
    assert set(r["forward_rss"]) - set(backward_aic) == {move[2:] for move in r["step_backward"]["moves"]}


def test_other_softwares_conventions_are_accepted():
    r = R["Auto"]["models"]["mpg ~ . - name"]
    path = spec("""
        problems:
          - data: auto
            model: mpg ~ . - name
            questions: {aic: aic, bp: breusch_pagan, worst: {ask: most_extreme, by: studentized_residual}}
    """)
    position, name, _ = r["rstudent"][0]
    right, python, zero = mark(
        path,
        {"aic": f"{r['aic']:.2f}", "bp": f"{r['ncv'][0]:.3f}", "worst": name},
        {"aic": f"{r['aic'] - 2:.2f}", "bp": f"{r['bp_original'][0]:.3f}", "worst": str(position)},
        {"worst": str(position - 1)},
    )
    assert {answer["verdict"] for sheet in (right, python) for answer in sheet.values()} == {"correct"}
    assert zero["worst"]["mistake"] == "counted-from-zero"


def exact_least_squares(x, y):
    """The normal equations in rational arithmetic, where conditioning costs nothing."""
    rows = [
        [sum(a[i] * a[j] for a in x) for j in range(len(x[0]))] + [sum(a[i] * b for a, b in zip(x, y, strict=True))]
        for i in range(len(x[0]))
    ]
    for i, pivot in enumerate(rows):
        pivot[:] = [value / pivot[i] for value in pivot]
        for row in (row for row in rows if row is not pivot):
            row[:] = [a - row[i] * b for a, b in zip(row, pivot, strict=True)]
    return [float(row[-1]) for row in rows]


def test_a_raw_fifth_power_is_right():
    lines = [line.split(",") for line in (ROOT / "src/betahat/datasets/auto.csv").read_text().splitlines()[1:]]
    truth = exact_least_squares(
        [[Fraction(line[4]) ** k for k in range(6)] for line in lines], [Fraction(line[0]) for line in lines]
    )
    (equation,) = key_of("auto", "mpg ~ poly(weight, 5, raw = TRUE)", ["equation"])
    assert list(equation.values()) == pytest.approx(truth, rel=1e-8, abs=0)


def test_longleys_data_are_right():
    from statsmodels.datasets import longley

    frame = longley.load_pandas().data
    frame.to_csv("longley.csv", index=False)
    exact = [[Fraction(str(value)) for value in row] for row in frame.to_numpy()]
    truth = exact_least_squares([[Fraction(1), *row[1:]] for row in exact], [row[0] for row in exact])
    (equation,) = key_of("longley.csv", "TOTEMP ~ .", ["equation"])
    assert list(equation.values()) == pytest.approx(truth, rel=1e-8, abs=0)


@pytest.mark.parametrize(
    ("formula", "names"),
    [
        ("y ~ a + a^2", "(Intercept) a"),
        ("y ~ (a + b)^2", "(Intercept) a b a:b"),
        ("y ~ a + b + b:a", "(Intercept) a b a:b"),
        ("y ~ a * g + b", "(Intercept) a gq gr b a:gq a:gr"),
        ("y ~ a:g", "(Intercept) a:gp a:gq a:gr"),
        ("y ~ g / a", "(Intercept) gq gr gp:a gq:a gr:a"),
        ("y ~ 0 + g + a", "gp gq gr a"),
        ("y ~ a - 1", "a"),
        ("y ~ -1 + a", "a"),
        ("y ~ a * b - a:b", "(Intercept) a b"),
        ("y ~ . - g - `a b`", "(Intercept) a b tv.spend"),
        ("log(y) ~ `a b` + sqrt(tv.spend)", "(Intercept) `a b` sqrt(tv.spend)"),
        ("y ~ I(a**2) + scale(b)", "(Intercept) I(a^2) scale(b)"),
    ],
)
def test_formulas_have_rs_columns(formula, names):
    numbers = np.random.default_rng(1).uniform(1, 9, (30, 5))
    Path("d.csv").write_text(
        "y,a,b,tv.spend,a b,g\n"
        + "".join(f"{','.join(map(str, row))},{'pqr'[i % 3]}\n" for i, row in enumerate(numbers))
    )
    assert " ".join(key_of("d.csv", formula, ["equation"])[0]) == names


def test_a_row_is_dropped_for_a_variable_that_the_formula_subtracts():
    Path("d.csv").write_text("y,a,b\n1,1,NA\n2,3,1\n3,4,2\n5,4,9\n4,7,3\n")
    assert key_of("d.csv", "y ~ . - b", ["n"]) == [4]
    assert key_of("d.csv", "y ~ a", ["n"]) == [5]
