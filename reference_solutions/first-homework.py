"""Reference solution: least squares, leverage and dummies."""

import numpy as np
import pandas as pd
import statsmodels.formula.api as smf
from scipy import stats


def sales(given):
    n = given["n"]
    b1 = given["r"] * given["sd_y"] / given["sd_x"]
    b0 = given["mean_y"] - b1 * given["mean_x"]
    rss = (n - 1) * given["sd_y"] ** 2 * (1 - given["r"] ** 2)
    rse = np.sqrt(rss / (n - 2))
    se = rse / (given["sd_x"] * np.sqrt(n - 1))
    return {
        "b1": b1,
        "b0": b0,
        "sales_20k": b0 + b1 * 20,
        "rse": rse,
        "se_b1": se,
        "t_b1": b1 / se,
        "ci_b1": stats.t.interval(0.95, n - 2, b1, se),
        "meaning_b1": f"Each extra $1,000 spent on TV goes with about {1000 * b1:.1f} more units sold, on average.",
    }


def leverage(given):
    far, near = (1 / given["n"] + (limit - given["mean_x"]) ** 2 / given["sxx"] for limit in (13913, 3606))
    average = 2 / given["n"]
    return {"h_far": far, "h_near": near, "h_mean": average, "far_is_high": far > 2 * average}


def ethnicity(credit):
    means = credit.groupby("Ethnicity")["Balance"].mean()
    base = min(means.index)
    gap = means["Asian"] - means[base]
    return {
        "base": base,
        "asian_gap": gap,
        "asian_mean": smf.ols("Balance ~ Ethnicity", credit)
        .fit()
        .predict(pd.DataFrame({"Ethnicity": ["Asian"]}))
        .iloc[0],
        "meaning_asian": f"Asian customers carry an average balance ${-gap:.2f} lower than African American customers.",
    }


def solve(problems):
    return sales(problems[0]["given"]) | leverage(problems[1]["given"]) | ethnicity(problems[2]["data"])
