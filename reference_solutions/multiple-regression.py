"""Reference solution: multiple regression."""

import numpy as np
from scipy import stats


def three_budgets(given, extra):
    b, se, rss, tss = given["coefficients"], given["standard_errors"], given["rss"], given["tss"]
    p = len(b) - 1
    df = given["n"] - p - 1
    mse = rss / df
    f = (tss - rss) / p / mse
    cut_off = stats.f.ppf(0.95, p, df)
    paper_p = 2 * stats.t.sf(abs(b["Newspaper"] / se["Newspaper"]), df)
    return {
        "plane": b,
        "meaning_radio": (
            f"With TV and newspaper spending held fixed, another $1,000 on radio goes with {1000 * b['Radio']:.1f} "
            "more units sold, on average."
        ),
        "overall_null": "H0: β(TV) = β(Radio) = β(Newspaper) = 0; Ha: at least one of them is not 0",
        "overall_f": f,
        "cut_off": cut_off,
        "overall_verdict": f > cut_off,
        "paper_null": "H0: β(Newspaper) = 0; Ha: β(Newspaper) ≠ 0",
        "paper_p": paper_p,
        "paper_verdict": paper_p < 0.05,
        "radio_ci": stats.t.interval(0.99, df, b["Radio"], se["Radio"]),
        "explained": 1 - rss / tss,
        "typical_miss": np.sqrt(mse) / extra["typical_miss"]["mean_y"],
        "dropped": p - 1,
        "beyond_tv": (extra["beyond_tv"]["rss_reduced"] - rss) / (p - 1) / mse,
    }


def two_budgets(given):
    b = given["coefficients"]
    df = given["n"] - len(b)
    forecast = b["(Intercept)"] + 100 * b["TV"] + 20 * b["Radio"]
    se_one = np.hypot(given["rse"], given["se_mean"])
    return {
        "forecast": forecast,
        "for_the_mean": stats.t.interval(0.95, df, forecast, given["se_mean"]),
        "se_one": se_one,
        "for_one": stats.t.interval(0.95, df, forecast, se_one),
    }


def summary_gaps(given):
    b, se, t, df = given["coefficients"], given["standard_errors"], given["t_statistics"], given["df_residual"]
    return {
        "price_t": b["Price"] / se["Price"],
        "income_se": b["Income"] / t["Income"],
        "population_b": t["Population"] * se["Population"],
        "adjusted": 1 - (1 - given["r_squared"]) * (df + 3) / df,
    }


def anova_gaps(given):
    df, ss, ms = given["anova_df"], given["anova_ss"], given["anova_ms"]
    mse = given["rss"] / given["df_residual"]
    shelf_df = round(ss["ShelveLoc"] / (given["anova_f"]["ShelveLoc"] * mse))
    return {
        "shelf_df": shelf_df,
        "shelf_ms": ss["ShelveLoc"] / shelf_df,
        "price_f": ms["Price"] / mse,
        "age_ss": ms["Age"] * df["Age"],
        "error_ms": mse,
        "total_df": sum(df.values()) + shelf_df + given["df_residual"],
    }


def solve(problems):
    givens = [problem["given"] for problem in problems]
    advertising = three_budgets(givens[0], problems[0]["question_given"]) | two_budgets(givens[1])
    return advertising | summary_gaps(givens[2]) | anova_gaps(givens[3])
