# yaml-language-server: $schema=assignment.schema.json
title: Diagnostics

problems:
  - title: One predictor of fuel economy
    prompt: The cars are listed in order of model year.
    data: auto
    model: mpg ~ horsepower
    show: [residual_plot, order_plot]
    questions:
      meaning_power: {ask: interpretation, term: horsepower, points: 2}
      mean_at_98: {ask: mean_interval, at: {horsepower: 98}}
      one_at_98: {ask: prediction_interval, at: {horsepower: 98}}
      fault: {ask: residual_pattern, answer: curve}
      dw: durbin_watson

  - title: What a square leaves behind
    prompt: Add a quadratic term, and look at the residuals again.
    data: auto
    model: mpg ~ horsepower + I(horsepower^2)
    show: [residual_plot]
    questions:
      bp: breusch_pagan
      bp_p: breusch_pagan_p_value
      unequal: {prompt: "Error variance that is not constant is called ____.", accept: [heteroscedasticity, heteroskedasticity]}

  - title: Every numeric predictor
    prompt: Treat `origin` as a number here, although it is really a category.
    data: auto
    model: mpg ~ cylinders + displacement + horsepower + weight + acceleration + year + origin
    show: [leverage_plot]
    questions:
      size_r: {ask: correlation, of: [displacement, weight]}
      useful: significant_terms
      meaning_year: {ask: interpretation, term: year, points: 2}
      influential_car: {ask: most_extreme, by: cooks_distance}
      cook_29: {ask: cooks_distance, row: 29}
      product_p: {ask: p_value, term: "horsepower:weight", model: mpg ~ horsepower * weight + year}

  - title: Car seats
    prompt: Fit this model, and ask whether it needs `Urban`.
    data: carseats
    model: Sales ~ Price + Urban + US
    questions:
      seats_equation: equation
      meaning_us: {ask: interpretation, term: USYes, points: 2}
      urban_p: {ask: partial_f_p_value, against: Sales ~ Price + US}

  - title: Unusual stores
    prompt: Continue with the smaller model.
    data: carseats
    model: Sales ~ Price + US
    questions:
      price_ci: {ask: confidence_interval, term: Price}
      standardized_26: {ask: standardized_residual, row: 26}
      studentized_26: {ask: studentized_residual, row: 26}
      outlier_26: {ask: is_outlier, row: 26}
      high_26: {ask: is_high_leverage, row: 26}
      farthest_store: {ask: most_extreme, by: leverage}

  - title: Collinearity
    prompt: Credit limits and credit ratings carry nearly the same information.
    data: credit
    model: Balance ~ Age + Rating + Limit
    show: [correlations]
    questions:
      limit_se_age: {ask: standard_error, term: Limit, model: Balance ~ Age + Limit}
      limit_se_rating: {ask: standard_error, term: Limit, model: Balance ~ Rating + Limit}
      limit_masked: {ask: is_significant, term: Limit, model: Balance ~ Rating + Limit}
      limit_r2: {ask: r_squared_others, term: Limit}
      limit_vif: {ask: vif, term: Limit}
      age_vif: {ask: vif, term: Age}
