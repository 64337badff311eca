"""Reference solution: curves, transformations and weights."""

import numpy as np
import pandas as pd
import statsmodels.formula.api as smf


def house_values(boston):
    line = smf.ols("medv ~ lstat", boston).fit()
    at_10 = line.get_prediction(pd.DataFrame({"lstat": [10]}))
    square = smf.ols("medv ~ lstat + I(lstat**2)", boston).fit()
    fifth = smf.ols("medv ~ z + I(z**2) + I(z**3) + I(z**4) + I(z**5)", boston.assign(z=boston["lstat"] / 10)).fit()
    others = "crim + zn + indus + chas + nox + rm + age + dis + rad + ptratio + lstat"
    many = smf.ols(f"medv ~ tax + {others}", boston).fit()
    return {
        "line": {"(Intercept)": line.params["Intercept"], "lstat": line.params["lstat"]},
        "slope_ci": tuple(line.conf_int().loc["lstat"]),
        "se_at_10": at_10.se_mean[0],
        "mean_at_10": tuple(at_10.conf_int()[0]),
        "one_at_10": tuple(at_10.conf_int(obs=True)[0]),
        "square": square.params["I(lstat ** 2)"],
        "line_rss": line.ssr,
        "square_f": square.compare_f_test(line)[0],
        "fifth_r2": fifth.rsquared,
        "fifth_verdict": fifth.compare_f_test(square)[1] < 0.05,
        "many_rse": np.sqrt(many.scale),
        "many_ess": many.ess,
        "tax_vif": 1 / (1 - smf.ols(f"tax ~ {others}", boston).fit().rsquared),
    }


def fuel(auto):
    b2, b1, b0 = np.polyfit(auto["horsepower"], auto["mpg"], 2)
    log_b1, log_b0 = np.polyfit(auto["horsepower"], np.log(auto["mpg"]), 1)
    return {
        "parabola": {"(Intercept)": b0, "horsepower": b1, "I(horsepower^2)": b2},
        "mpg_at_98": b0 + b1 * 98 + b2 * 98**2,
        "slope_at_98": b1 + 2 * b2 * 98,
        "lowest": -b1 / (2 * b2),
        "root_r2": smf.ols("mpg ~ np.sqrt(horsepower)", auto).fit().rsquared,
        "log_slope": log_b1,
        "log_at_98": log_b0 + log_b1 * 98,
        "back_at_98": np.exp(log_b0 + log_b1 * 98),
        "meaning_log": f"Each extra horsepower goes with {-100 * np.expm1(log_b1):.2f}% lower mpg, on average.",
    }


def weighted(credit):
    fit = smf.wls("Balance ~ Income", credit, weights=1 / credit["Income"]).fit()
    return {
        "weighted_slope": fit.params["Income"],
        "weighted_se": fit.bse["Income"],
        "best_weights": "the reciprocal of its error variance",
    }


def solve(problems):
    return house_values(problems[0]["data"]) | fuel(problems[3]["data"]) | weighted(problems[5]["data"])
