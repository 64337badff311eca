"""Reference solution: leverage."""

import numpy as np
import statsmodels.formula.api as smf


def six_points(given):
    x = np.array(given["x"])
    design = np.column_stack([np.ones(len(x)), x])
    h = np.diag(design @ np.linalg.pinv(design))
    return {
        "centre": x.mean(),
        "spread": ((x - x.mean()) ** 2).sum(),
        "h_second": h[1],
        "h_last": h[5],
        "h_mean": h.mean(),
        "last_is_high": h[5] > 2 * h.mean(),
        "h_least": 1 / len(x),
    }


def own_points(given, credit):
    # Any customer will do. These two have the largest and the smallest limit.
    limits = np.array([credit["Limit"].max(), credit["Limit"].min()])
    h = 1 / given["n"] + (limits - given["mean_x"]) ** 2 / given["sxx"]
    average = 2 / given["n"]
    return {
        "first": limits[0],
        "h_first": h[0],
        "first_is_high": h[0] > 2 * average,
        "second": limits[1],
        "h_other": h[1],
        "second_is_high": h[1] > 3 * average,
    }


def two_models(credit):
    h = smf.ols("Rating ~ Limit", credit).fit().get_influence().hat_matrix_diag
    larger = smf.ols("Rating ~ Limit + Income + Cards + Ethnicity", credit).fit().get_influence().hat_matrix_diag
    return {
        "how_many": (h > 2 * h.mean()).sum(),
        "top_two": (np.argsort(-h)[:2] + 1).tolist(),
        "h_larger": larger[85],
        "h_mean_larger": larger.mean(),
        "depends_on": "the predictors",
    }


def solve(problems):
    credit = problems[2]["data"]
    return six_points(problems[0]["given"]) | own_points(problems[1]["given"], credit) | two_models(credit)
