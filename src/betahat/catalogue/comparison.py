"""Choosing among models: stepwise selection, nearest neighbours and test error."""

from dataclasses import replace

from betahat.catalogue.entry import OTHER_MODEL, POSITIVE, Mistake, Quantity, Route
from betahat.values.kinds import Kind

_METHODS = ("forward", "backward", "mixed")


def _selection(method: str) -> Quantity:
    return Quantity(
        f"{method}_selection",
        "",
        f"the terms that {method} selection ends with, `by` p or aic, or holds after `count` steps",
        prompt=f"Run {method} selection on the terms of this model, {{stopping}}. Which terms are in the model then?",
        kind=Kind.TERMS,
        options=("by", "alpha", "count"),
        mistakes=[
            *(
                Mistake("another-method", f"{other}_selection", "Another method of selection gives this.")
                for other in _METHODS
                if other != method
            ),
            Mistake(
                "another-criterion",
                hint="Another stopping rule gives this. Check the one that the question states.",
                instead=lambda ask: [replace(ask, by="p" if ask.by == "aic" else "aic")],
            ),
        ],
        fitted=True,
        when=lambda ask: ask.by in ("", "p", "aic") and ask.model.has_intercept,
        only_for="a model with an intercept, and by: p or by: aic",
    )


_KNN_MISTAKES = [
    Mistake(
        "another-k",
        hint="Count the neighbours again.",
        instead=lambda ask: [replace(ask, k=k) for k in ((ask.k or 0) - 1, (ask.k or 0) + 1) if k],
    ),
    Mistake(
        "scaling",
        hint="Check whether the question standardizes the predictors before measuring distance.",
        instead=lambda ask: [replace(ask, standardize=not ask.standardize)] * (len(ask.model.slopes) > 1),
    ),
]
_ON_TRAINING = "That is the error on the data that the model was fitted to."

QUANTITIES = [
    *map(_selection, _METHODS),
    Quantity(
        "knn_prediction",
        "f\u0302(x)",
        "the {k}-nearest-neighbours prediction of {response}{when} ({distance})",
        needs=("at", "k"),
        options=("standardize",),
        mistakes=[
            *_KNN_MISTAKES,
            Mistake("sum-for-mean", lambda ask: f"{ask.k} * knn_prediction", "Average the neighbours' responses."),
            Mistake("line-for-knn", "prediction", "That is the linear model's prediction."),
        ],
        fitted=True,
        unit="response",
    ),
    Quantity(
        "knn_test_mse",
        "{MSE}_{test}",
        "the mean squared error of {k}-nearest-neighbours regression on the test data ({distance})",
        needs=("test", "k"),
        options=("standardize",),
        mistakes=[*_KNN_MISTAKES, Mistake("line-for-knn", "test_mse", "That is the linear model's error.")],
        fitted=True,
        unit="",
        within=POSITIVE,
    ),
    Quantity(
        "training_mse",
        "{MSE}_{train}",
        "the mean squared error on the training data",
        routes=[
            Route(
                "rss / n", [Mistake("df-for-n", "rss / df_residual", "This is a plain average of the squared errors.")]
            )
        ],
        mistakes=[Mistake("sum-for-mean", "rss", "That is the sum of the squared errors."), OTHER_MODEL],
        unit="",
        within=POSITIVE,
        r="mean(residuals(fit)^2)",
    ),
    Quantity(
        "test_size",
        "n_{test}",
        "the number of test observations",
        needs=("test",),
        fitted=True,
        exact=True,
        askable=False,
    ),
    Quantity(
        "test_rss",
        "{RSS}_{test}",
        "the sum of squared errors on the test data",
        needs=("test",),
        mistakes=[
            Mistake("training-for-test", "rss", _ON_TRAINING),
            Mistake("mean-for-sum", "test_mse", "That is the mean. The question asks for the sum."),
            OTHER_MODEL,
        ],
        fitted=True,
        unit="",
        within=POSITIVE,
        r="sum((test$y - predict(fit, newdata = test))^2)",
    ),
    Quantity(
        "test_mse",
        "{MSE}_{test}",
        "the mean squared error on the test data",
        needs=("test",),
        routes=[Route("test_rss / test_size")],
        mistakes=[
            Mistake("training-for-test", "training_mse", _ON_TRAINING),
            Mistake("sum-for-mean", "test_rss", "That is the sum of the squared errors."),
            Mistake("root-taken", "sqrt(test_mse)", "That is the root of the mean squared error."),
            OTHER_MODEL,
        ],
        unit="",
        within=POSITIVE,
        r="mean((test$y - predict(fit, newdata = test))^2)",
    ),
]
