"""Reference solution: interactions."""

import statsmodels.formula.api as smf
from scipy import stats


def salaries(b):
    def salary(gpa, iq, female):
        main = b["(Intercept)"] + b["GPA"] * gpa + b["IQ"] * iq + b["GenderFemale"] * female
        return main + b["GPA:IQ"] * gpa * iq + b["GPA:GenderFemale"] * gpa * female

    return {
        "salary": salary(4, 110, 1),
        "gap": salary(3, 110, 1) - salary(3, 110, 0),
        "gpa_slope": salary(4, 110, 1) - salary(3, 110, 1),
        "break_even": -b["GenderFemale"] / b["GPA:GenderFemale"],
        "who_earns_more": "men when GPA is high",
        "small_coefficient": "nothing without a standard error",
    }


def advertising(given):
    b = given["coefficients"]
    t = b["TV:Radio"] / given["standard_errors"]["TV:Radio"]
    return {
        "surface": b,
        "tv_slope": b["TV"] + 30 * b["TV:Radio"],
        "synergy_null": "H0: β(TV:Radio) = 0; Ha: β(TV:Radio) ≠ 0",
        "synergy_t": t,
        "synergy_verdict": 2 * stats.t.sf(abs(t), given["n"] - len(b)) < 0.05,
        "meaning_synergy": (
            f"Each extra $1,000 on radio raises the effect of $1,000 of TV on sales "
            f"by {1000 * b['TV:Radio']:.3f} units."
        ),
    }


def students(credit):
    fit = smf.ols("Balance ~ Income * Student", credit).fit()
    b, product = fit.params, "Income:Student[T.Yes]"
    return {
        "others_line": {"(Intercept)": b["Intercept"], "Income": b["Income"]},
        "student_line": {"(Intercept)": b["Intercept"] + b["Student[T.Yes]"], "Income": b["Income"] + b[product]},
        "meaning_slopes": (
            f"Per $1,000 of income, balance rises ${-b[product]:.2f} less for students than for non-students."
        ),
        "slopes_p": fit.pvalues[product],
        "drop_product": fit.pvalues[product] > 0.05,
    }


def hierarchy(boston):
    p = smf.ols("medv ~ lstat * age", boston).fit().pvalues
    return {
        "age_p": p["age"],
        "product_p": p["lstat:age"],
        "drop_age": p["age"] > 0.05 and "lstat:age" not in p,
        "principle": "hierarchical",
    }


def solve(problems):
    by_hand = salaries(problems[0]["given"]["coefficients"]) | advertising(problems[1]["given"])
    return by_hand | students(problems[2]["data"]) | hierarchy(problems[3]["data"])
