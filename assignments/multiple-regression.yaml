# yaml-language-server: $schema=assignment.schema.json
title: Multiple regression

problems:
  - title: Three kinds of advertising
    prompt: A firm regressed sales on three budgets. Work from the printed numbers.
    model: Sales ~ TV + Radio + Newspaper
    variables:
      Sales: &sales {means: sales, unit: thousand units, also: [units sold]}
      TV: &tv {means: the TV budget, unit: thousand dollars, also: [television advertising]}
      Radio: &radio {means: the radio budget, unit: thousand dollars}
      Newspaper: {means: the newspaper budget, unit: thousand dollars}
    given:
      n: 200
      rss: 556.825
      tss: 5417.149
      coefficients: {Intercept: 2.938889, TV: 0.045765, Radio: 0.188530, Newspaper: -0.001037}
      standard_errors: {Intercept: 0.311908, TV: 0.001395, Radio: 0.008611, Newspaper: 0.005871}
    questions:
      plane: equation
      meaning_radio: {ask: interpretation, term: Radio, points: 2}
      overall_null: hypotheses
      overall_f: f_statistic
      cut_off: f_critical
      overall_verdict: f_decision
      paper_null: {ask: hypotheses, term: Newspaper}
      paper_p: {ask: p_value, term: Newspaper}
      paper_verdict: {ask: decision, term: Newspaper}
      radio_ci: {ask: confidence_interval, term: Radio, level: 0.99}
      explained: r_squared
      typical_miss: {ask: relative_error, given: {mean_y: 14.0225}}
      dropped: {ask: q, against: Sales ~ TV}
      beyond_tv: {ask: partial_f, against: Sales ~ TV, given: {rss_reduced: 2102.531}}

  - title: An average market, and one market
    prompt: The firm drops newspapers from the model. The standard error of the mean is for the budgets below.
    model: Sales ~ TV + Radio
    variables: {Sales: *sales, TV: *tv, Radio: *radio}
    given: {n: 200, rse: 1.6814, se_mean: 0.13753, coefficients: {Intercept: 2.9211, TV: 0.045755, Radio: 0.187994}}
    questions:
      forecast: {ask: prediction, at: {TV: 100, Radio: 20}}
      for_the_mean: {ask: mean_interval, at: {TV: 100, Radio: 20}}
      se_one: {ask: se_prediction, at: {TV: 100, Radio: 20}}
      for_one: {ask: prediction_interval, at: {TV: 100, Radio: 20}}

  - title: Gaps in a summary
    prompt: Recover the missing cells from the rest of the output.
    data: carseats
    model: Sales ~ Price + Income + Population
    given: [summary]
    questions:
      price_t: {ask: t_statistic, term: Price}
      income_se: {ask: standard_error, term: Income}
      population_b: {ask: coefficient, term: Population}
      adjusted: adjusted_r_squared

  - title: Gaps in an ANOVA table
    prompt: The terms enter in the order shown.
    data: carseats
    model: Sales ~ Price + ShelveLoc + Age
    given: [anova]
    questions:
      shelf_df: {ask: anova_df, term: ShelveLoc}
      shelf_ms: {ask: anova_ms, term: ShelveLoc}
      price_f: {ask: anova_f, term: Price}
      age_ss: {ask: anova_ss, term: Age}
      error_ms: mse
      total_df: df_total
