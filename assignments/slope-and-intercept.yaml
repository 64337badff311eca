# yaml-language-server: $schema=assignment.schema.json
title: The least squares line by hand
variants: 20

problems:
  - title: From a correlation and two standard deviations
    prompt: A firm summarised its sales and TV budgets. Your correlation may differ from your neighbour's.
    model: Sales ~ TV
    variables:
      Sales: {means: sales, unit: thousand units, also: [units sold]}
      TV: {means: the TV budget, unit: thousand dollars, also: [television advertising]}
    given: {mean_x: 147.04, sd_x: 85.85, mean_y: 14.02, sd_y: 5.22, r: {from: 0.6, to: 0.85, step: 0.01}}
    questions:
      b1: slope
      b0:
        ask: intercept
        mistakes:
          origin: {formula: mean_y / mean_x, hint: This line need not pass through the origin.}
      line: equation
      sales_30k: {ask: prediction, at: {TV: 30}}
      sales_50k: {ask: prediction, at: {TV: 50}}
      gain: {prompt: "How much higher are predicted sales after 20 thousand dollars more?", formula: 20 * b1, unit: thousand units}
      explained: r_squared
      meaning_b0: {ask: interpretation, term: Intercept, points: 2}

  - title: From sums of squares
    prompt: A teacher compares exam scores with hours of revision.
    model: score ~ hours
    variables:
      score: {means: the exam score, unit: points}
      hours: {means: revision time, unit: hours}
    given: {n: 12, mean_x: 6.5, mean_y: 71.2, sxx: 94, sxy: 263, syy: 1120}
    questions:
      exam_b1: slope
      exam_b0: intercept
      exam_rss: rss
      exam_rse: rse
      exam_se_b0: {ask: standard_error, term: Intercept}
      exam_t: t_critical
      exam_ci: {ask: confidence_interval, term: hours, exact_t: true}

  - title: From raw sums
    prompt: Only the totals of this experiment were kept.
    model: y ~ x
    given: {n: 10, sum_x: 57, sum_y: 183, sum_xx: 409, sum_yy: 3745, sum_xy: 881}
    questions:
      raw_sxx: sxx
      raw_sxy: sxy
      raw_syy: syy
      raw_sd_y: sd_y
      raw_r: r
      raw_b1: slope

  - title: From five points
    prompt: Use a calculator, but not its regression mode.
    model: y ~ x
    given: {x: [1, 2, 4, 6, 9], y: [3.1, 3.8, 8.4, 9.1, 15.7]}
    questions:
      few_sum_xy: sum_xy
      few_var_x: var_x
      few_cov: cov_xy
      few_line: equation
      few_fitted: {ask: fitted_value, row: 3}
      few_residual: {ask: residual, row: 3}
      few_tss: tss

  - title: The idea
    questions:
      criterion: {prompt: "Least squares minimises the sum of the squared ____.", accept: [residuals, residual]}
      precise:
        prompt: Which changes would shrink the slope's standard error, other things equal? Choose all that would.
        choose: [more observations, a wider spread of x, noisier errors, a larger intercept]
        answer: [a, b]
