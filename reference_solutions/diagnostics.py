"""Reference solution: diagnostics."""

import pandas as pd
import statsmodels.formula.api as smf
from statsmodels.stats.diagnostic import het_breuschpagan
from statsmodels.stats.stattools import durbin_watson


def horsepower(auto):
    line = smf.ols("mpg ~ horsepower", auto).fit()
    square = smf.ols("mpg ~ horsepower + I(horsepower**2)", auto).fit()
    at_98 = line.get_prediction(pd.DataFrame({"horsepower": [98]}))
    bp, bp_p, _, _ = het_breuschpagan(square.resid, square.model.exog)
    return {
        "meaning_power": f"On average, mpg falls by {-line.params['horsepower']:.3f} for each additional horsepower.",
        "mean_at_98": tuple(at_98.conf_int()[0]),
        "one_at_98": tuple(at_98.conf_int(obs=True)[0]),
        "fault": "curve" if square.compare_f_test(line)[1] < 0.001 else "none",
        "dw": durbin_watson(line.resid),
        "bp": bp,
        "bp_p": bp_p,
        "unequal": "heteroscedasticity",
    }


def every_predictor(auto):
    fit = smf.ols("mpg ~ cylinders + displacement + horsepower + weight + acceleration + year + origin", auto).fit()
    cook = fit.get_influence().cooks_distance[0]
    return {
        "size_r": auto["displacement"].corr(auto["weight"]),
        "useful": [term for term, p in fit.pvalues.drop("Intercept").items() if p < 0.05],
        "meaning_year": (
            f"Holding the other predictors fixed, mpg rises by {fit.params['year']:.3f} on average "
            "with each additional model year."
        ),
        "influential_car": cook.argmax() + 1,
        "cook_29": cook[28],
        "product_p": smf.ols("mpg ~ horsepower * weight + year", auto).fit().pvalues["horsepower:weight"],
    }


def car_seats(carseats):
    full = smf.ols("Sales ~ Price + Urban + US", carseats).fit()
    small = smf.ols("Sales ~ Price + US", carseats).fit()
    b, influence = full.params, small.get_influence()
    h, studentized = influence.hat_matrix_diag, influence.resid_studentized_external
    return {
        "seats_equation": {
            "(Intercept)": b["Intercept"],
            "Price": b["Price"],
            "UrbanYes": b["Urban[T.Yes]"],
            "USYes": b["US[T.Yes]"],
        },
        "meaning_us": (
            f"Stores in the US sell {1000 * b['US[T.Yes]']:,.0f} more units on average than stores outside the US, "
            "holding price and urban location fixed."
        ),
        "urban_p": full.compare_f_test(small)[1],
        "price_ci": tuple(small.conf_int().loc["Price"]),
        "standardized_26": influence.resid_studentized_internal[25],
        "studentized_26": studentized[25],
        "outlier_26": abs(studentized[25]) > 3,
        "high_26": h[25] > 2 * h.mean(),
        "farthest_store": h.argmax() + 1,
    }


def collinearity(credit):
    with_rating = smf.ols("Balance ~ Rating + Limit", credit).fit()
    limit_r2 = smf.ols("Limit ~ Age + Rating", credit).fit().rsquared
    return {
        "limit_se_age": smf.ols("Balance ~ Age + Limit", credit).fit().bse["Limit"],
        "limit_se_rating": with_rating.bse["Limit"],
        "limit_masked": with_rating.pvalues["Limit"] < 0.05,
        "limit_r2": limit_r2,
        "limit_vif": 1 / (1 - limit_r2),
        "age_vif": 1 / (1 - smf.ols("Age ~ Rating + Limit", credit).fit().rsquared),
    }


def solve(problems):
    auto = problems[0]["data"]
    return horsepower(auto) | every_predictor(auto) | car_seats(problems[3]["data"]) | collinearity(problems[5]["data"])
