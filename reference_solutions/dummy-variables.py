"""Reference solution: dummy variables."""

import numpy as np
import statsmodels.formula.api as smf


def two_groups(means):
    gap = means["Female"] - means["Male"]
    return {
        "b0": means["Male"],
        "female": gap,
        "meaning_b0": f"The average credit card balance among men is ${means['Male']:.2f}.",
        "meaning_female": f"Women carry ${gap:.2f} more card debt than men, on average.",
    }


def signed(credit):
    fit = smf.ols("Balance ~ sign", credit.assign(sign=np.where(credit["Gender"] == "Female", 1, -1))).fit()
    b0, b1 = fit.params["Intercept"], fit.params["sign"]
    return {
        "signed_b0": b0,
        "signed_b1": b1,
        "signed_male": b0 - b1,
        "signed_meaning": "the midpoint of the two group means",
    }


def married(credit):
    fit = smf.ols("Balance ~ Married", credit).fit()
    gap = fit.params["Married[T.Yes]"]
    return {
        "married_base": min(credit["Married"]),
        "married_line": {"(Intercept)": fit.params["Intercept"], "MarriedYes": gap},
        "meaning_married": f"Married customers have a mean balance ${-gap:.2f} below that of unmarried customers.",
        "married_matters": fit.pvalues["Married[T.Yes]"] < 0.05,
    }


def three_groups(b):
    caucasian = b["EthnicityCaucasian"]
    return {
        "dummies": len(b) - 1,
        "caucasian_mean": b["(Intercept)"] + caucasian,
        "gap": b["EthnicityAsian"] - caucasian,
        "meaning_caucasian": f"On average, Caucasians have a balance ${-caucasian:.2f} lower than African Americans.",
    }


def rebased(credit):
    means = credit.groupby("Ethnicity")["Balance"].mean()
    return {
        "rebased_b0": means["Asian"],
        "rebased_caucasian": means["Caucasian"] - means["Asian"],
        "ethnicity_p": smf.ols("Balance ~ Ethnicity", credit).fit().f_pvalue,
        "unchanged": ["the fitted values", "the overall F statistic"],
        "synonym": "indicator",
    }


def solve(problems):
    credit = problems[1]["data"]
    by_hand = two_groups(problems[0]["given"]["group_means"]) | three_groups(problems[3]["given"]["coefficients"])
    return by_hand | signed(credit) | married(credit) | rebased(credit)
