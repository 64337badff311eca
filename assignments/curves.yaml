# yaml-language-server: $schema=assignment.schema.json
title: Curves, transformations and weights

problems:
  - title: A straight line for house values
    prompt: Begin with one predictor from the Boston data.
    data: boston
    model: medv ~ lstat
    show: [scatter_plot]
    questions:
      line: equation
      slope_ci: {ask: confidence_interval, term: lstat}
      se_at_10: {ask: se_mean, at: {lstat: 10}}
      mean_at_10: {ask: mean_interval, at: {lstat: 10}}
      one_at_10: {ask: prediction_interval, at: {lstat: 10}}

  - title: Bending the line
    prompt: Add a square, and then higher powers.
    data: boston
    model: medv ~ lstat + I(lstat^2)
    questions:
      square: {ask: coefficient, term: I(lstat^2)}
      line_rss: {ask: rss_reduced, against: medv ~ lstat, prompt: "Find the RSS of the model without the square."}
      square_f: {ask: partial_f, against: medv ~ lstat}
      fifth_r2: {ask: r_squared, model: "medv ~ poly(lstat, 5)"}
      fifth_verdict: {ask: partial_f_decision, model: "medv ~ poly(lstat, 5)", against: medv ~ lstat + I(lstat^2)}

  - title: More predictors instead
    prompt: See how far other columns take you without any curve.
    data: boston
    model: medv ~ crim + zn + indus + chas + nox + rm + age + dis + rad + tax + ptratio + lstat
    questions:
      many_rse: rse
      many_ess: ess
      tax_vif: {ask: vif, term: tax}

  - title: Fuel economy and horsepower
    prompt: Fit a parabola to the Auto data.
    data: auto
    model: mpg ~ horsepower + I(horsepower^2)
    questions:
      parabola: equation
      mpg_at_98: {ask: prediction, at: {horsepower: 98}}
      slope_at_98: {ask: slope_at, of: horsepower, at: {horsepower: 98}}
      lowest:
        prompt: At what horsepower is the fitted parabola lowest?
        formula: "-coefficient[horsepower] / (2 * coefficient[I(horsepower^2)])"
      root_r2: {ask: r_squared, model: mpg ~ sqrt(horsepower)}

  - title: A logged response
    prompt: Logarithms often calm a spread that grows with the mean.
    data: auto
    model: log(mpg) ~ horsepower
    questions:
      log_slope: slope
      log_at_98: {ask: prediction, at: {horsepower: 98}}
      back_at_98: {ask: back_transformed, at: {horsepower: 98}}
      meaning_log: {ask: interpretation, term: horsepower, points: 2}

  - title: Weighted least squares
    prompt: Suppose that the error variance is proportional to income.
    data: credit
    model: Balance ~ Income
    weights: 1 / Income
    questions:
      weighted_slope: slope
      weighted_se: {ask: standard_error, term: Income}
      best_weights:
        prompt: In general, an observation's weight should be proportional to what?
        choose: [its error variance, the reciprocal of its error variance, its leverage]
        answer: b
