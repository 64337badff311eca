"""Reference solution: the least squares line by hand."""

import numpy as np
from scipy import stats


def from_correlation(given):
    b1 = given["r"] * given["sd_y"] / given["sd_x"]
    b0 = given["mean_y"] - b1 * given["mean_x"]
    return {
        "b1": b1,
        "b0": b0,
        "line": {"(Intercept)": b0, "TV": b1},
        "sales_30k": b0 + 30 * b1,
        "sales_50k": b0 + 50 * b1,
        "gain": (b0 + 50 * b1) - (b0 + 30 * b1),
        "explained": given["r"] ** 2,
        "meaning_b0": f"A market with no TV advertising is expected to sell about {1000 * b0:,.0f} units.",
    }


def from_squares(given):
    n, sxx = given["n"], given["sxx"]
    b1 = given["sxy"] / sxx
    rss = given["syy"] - b1 * given["sxy"]
    rse = np.sqrt(rss / (n - 2))
    return {
        "exam_b1": b1,
        "exam_b0": given["mean_y"] - b1 * given["mean_x"],
        "exam_rss": rss,
        "exam_rse": rse,
        "exam_se_b0": rse * np.sqrt(1 / n + given["mean_x"] ** 2 / sxx),
        "exam_t": stats.t.ppf(0.975, n - 2),
        "exam_ci": stats.t.interval(0.95, n - 2, b1, rse / np.sqrt(sxx)),
    }


def from_sums(given):
    n = given["n"]
    sxx = given["sum_xx"] - given["sum_x"] ** 2 / n
    syy = given["sum_yy"] - given["sum_y"] ** 2 / n
    sxy = given["sum_xy"] - given["sum_x"] * given["sum_y"] / n
    return {
        "raw_sxx": sxx,
        "raw_sxy": sxy,
        "raw_syy": syy,
        "raw_sd_y": np.sqrt(syy / (n - 1)),
        "raw_r": sxy / np.sqrt(sxx * syy),
        "raw_b1": sxy / sxx,
    }


def from_points(given):
    x, y = np.array(given["x"]), np.array(given["y"])
    b1, b0 = np.polyfit(x, y, 1)
    return {
        "few_sum_xy": x @ y,
        "few_var_x": x.var(ddof=1),
        "few_cov": np.cov(x, y)[0, 1],
        "few_line": {"(Intercept)": b0, "x": b1},
        "few_fitted": b0 + b1 * x[2],
        "few_residual": y[2] - b0 - b1 * x[2],
        "few_tss": ((y - y.mean()) ** 2).sum(),
    }


def solve(problems):
    givens = [problem["given"] for problem in problems]
    ideas = {"criterion": "residuals", "precise": ["more observations", "a wider spread of x"]}
    return from_correlation(givens[0]) | from_squares(givens[1]) | from_sums(givens[2]) | from_points(givens[3]) | ideas
