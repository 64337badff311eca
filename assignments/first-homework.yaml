# yaml-language-server: $schema=assignment.schema.json
title: Least squares, leverage and dummies

problems:
  - title: Sales and TV advertising
    prompt: A firm recorded its sales and its TV advertising budget in each of its markets. Work by hand.
    model: Sales ~ TV
    variables:
      Sales: {means: sales, unit: thousand units, also: [units sold]}
      TV: {means: the TV budget, unit: thousand dollars, also: [television advertising]}
    given: {n: 200, mean_x: 147.0425, sd_x: 85.8542363, mean_y: 14.0225, sd_y: 5.2174566, r: 0.7822244}
    questions:
      b1: slope
      b0: intercept
      sales_20k: {ask: prediction, at: {TV: 20}}
      rse: rse
      se_b1: {ask: standard_error, term: TV}
      t_b1: {ask: t_statistic, term: TV}
      ci_b1: {ask: confidence_interval, term: TV}
      meaning_b1: {ask: interpretation, term: TV, points: 2}

  - title: Leverage
    prompt: A bank regresses its customers' credit ratings on their credit limits.
    model: Rating ~ Limit
    variables:
      Limit: {means: the credit limit, unit: dollars}
    given: {n: 400, mean_x: 4735.6, sxx: 2125784986}
    questions:
      h_far: {ask: leverage, at: {Limit: 13913}}
      h_near: {ask: leverage, at: {Limit: 3606}}
      h_mean: average_leverage
      far_is_high: {ask: is_high_leverage, at: {Limit: 13913}, times_average: 2}

  - title: Balance and ethnicity
    prompt: Fit this model to the Credit data, with your software's default coding.
    data: credit
    model: Balance ~ Ethnicity
    questions:
      base: {ask: baseline, of: Ethnicity}
      asian_gap: {ask: coefficient, term: EthnicityAsian}
      asian_mean: {ask: group_mean, at: {Ethnicity: Asian}}
      meaning_asian: {ask: interpretation, term: EthnicityAsian, points: 2}
