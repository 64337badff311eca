"""Reference solution: simulations. The proofs are marked by a person."""

import statsmodels.formula.api as smf
from scipy import stats


def both_directions(data):
    forward, reverse = smf.ols("y ~ x + 0", data).fit(), smf.ols("x ~ y + 0", data).fit()
    return {
        "y_on_x": forward.params["x"],
        "origin_df": forward.df_resid,
        "t_forward": forward.tvalues["x"],
        "x_on_y": reverse.params["y"],
        "t_reverse": reverse.tvalues["y"],
        "product": forward.rsquared,
    }


def equal_slopes(data):
    squares = (data**2).sum()
    return {"squares_x": squares["x"], "squares_y": squares["y"], "agree": "x and y have equal sums of squares"}


def known_line(data):
    fit = smf.ols("y ~ x", data).fit()
    return {
        "line": {"(Intercept)": fit.params["Intercept"], "x": fit.params["x"]},
        "true_slope_p": 2 * stats.t.sf(abs(fit.params["x"] - 1) / fit.bse["x"], fit.df_resid),
        "square_p": smf.ols("y ~ x + I(x**2)", data).fit().compare_f_test(fit)[1],
        "quiet_ci": tuple(fit.conf_int().loc["x"]),
        "noisy_ci": tuple(smf.ols("y2 ~ x", data).fit().conf_int().loc["x"]),
    }


def overlap(data):
    fit = smf.ols("y ~ x1 + x2", data).fit()
    return {
        "overlap": data["x1"].corr(data["x2"]),
        "plane": fit.params.rename({"Intercept": "(Intercept)"}).to_dict(),
        "x2_together": fit.pvalues["x2"] < 0.05,
        "x2_alone": smf.ols("y ~ x2", data).fit().pvalues["x2"] < 0.05,
        "effect": "it raises their variance",
    }


def bad_row(data):
    both, alone = (smf.ols(model, data).fit().get_influence() for model in ("y ~ x1 + x2", "y ~ x1"))
    return {
        "h_both": both.hat_matrix_diag[100],
        "outlier_both": abs(both.resid_studentized_external[100]) > 3,
        "high_x1": alone.hat_matrix_diag[100] > 2 * alone.hat_matrix_diag.mean(),
        "outlier_x1": abs(alone.resid_studentized_external[100]) > 3,
    }


def solve(problems):
    data = [problem["data"] for problem in problems]
    return both_directions(data[0]) | equal_slopes(data[1]) | known_line(data[2]) | overlap(data[3]) | bad_row(data[4])
