"""Reference solution: choosing a model."""

import numpy as np
import pandas as pd
import statsmodels.formula.api as smf
from scipy.spatial.distance import cdist

CANDIDATES = ["Income", "Limit", "Rating", "Cards", "Age", "Education"]


def balance(credit, terms):
    return smf.ols("Balance ~ " + " + ".join(["1", *terms]), credit).fit()


def forward(credit, steps):
    terms = []
    for _ in range(steps):
        larger = [[*terms, term] for term in CANDIDATES if term not in terms]
        terms = min(larger, key=lambda model: balance(credit, model).ssr)
    return terms


def backward(credit):
    terms = list(CANDIDATES)
    while (p := balance(credit, terms).pvalues[terms]).max() > 0.05:
        terms.remove(p.idxmax())
    return terms


def mixed(credit):
    terms = set()
    while True:
        best = min([terms, *(terms ^ {term} for term in CANDIDATES)], key=lambda model: balance(credit, model).aic)
        if best == terms:
            return sorted(terms)
        terms = best


def selection(credit):
    small, large = balance(credit, ["Income", "Rating"]), balance(credit, ["Income", "Rating", "Education"])
    return {
        "candidates": len(CANDIDATES),
        "subsets": 2 ** len(CANDIDATES),
        "forward": forward(credit, 2),
        "backward": backward(credit),
        "mixed": mixed(credit),
        # R counts the error variance as a parameter, and statsmodels does not.
        "aic_small": small.aic + 2,
        "aic_large": large.aic + 2,
        "bic_small": small.bic + np.log(small.nobs),
        "keep_small": small.aic < large.aic,
    }


def squared_errors(train, test, degree):
    return (test["y"] - np.polyval(np.polyfit(train["x"], train["y"], degree), test["x"])) ** 2


def knn(train, points, columns, k, standardize=False):
    scale = train[columns].std() if standardize else 1
    nearest = cdist(points[columns] / scale, train[columns] / scale).argsort(axis=1)[:, :k]
    return train["y"].to_numpy()[nearest].mean(axis=1)


def straight(train, test):
    line, cubic = squared_errors(train, test, 1).sum(), squared_errors(train, test, 3).sum()
    return {
        "line_train": squared_errors(train, train, 1).sum(),
        "cubic_train": squared_errors(train, train, 3).sum(),
        "line_test": line,
        "cubic_test": cubic,
        "line_wins": line < cubic,
        "guaranteed": "the cubic's training RSS is no higher",
    }


def bent(train, test):
    def knn_mse(columns, k, standardize=False):
        return ((test["y"] - knn(train, test, columns, k, standardize)) ** 2).mean()

    return {
        "bent_train": squared_errors(train, train, 1).mean(),
        "bent_test": squared_errors(train, test, 1).mean(),
        "bent_cubic": squared_errors(train, test, 3).mean(),
        "near_1": knn(train, pd.DataFrame({"x": [1]}), ["x"], 5)[0],
        "knn_1": knn_mse(["x"], 1),
        "knn_9": knn_mse(["x"], 9),
        "knn_noise": knn_mse(["x", "z1", "z2", "z3", "z4"], 9, standardize=True),
        "curse": "dimensionality",
        "classifier": "their most common class",
    }


def solve(problems):
    simulated = straight(problems[2]["data"], problems[2]["test"]) | bent(problems[3]["data"], problems[3]["test"])
    return selection(problems[0]["data"]) | simulated
