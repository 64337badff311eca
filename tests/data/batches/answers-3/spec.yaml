title: Sums of squares and fuel economy

problems:
  - title: Fertiliser and yield
    prompt: An agronomist recorded the fertiliser applied and the tomato yield on each of her plots. Work by hand.
    model: Yield ~ Fert
    variables:
      Yield: {means: the yield, unit: kilograms}
      Fert: {means: the fertiliser applied, unit: grams}
    given: {n: 18, mean_x: 42.5, mean_y: 31.4, sxx: 2460, sxy: 688.8, syy: 512.6}
    questions:
      line: equation
      ssr: ess
      sse: rss
      r2: r_squared
      f: f_statistic
      t: {ask: t_statistic, term: Fert}
      p: {ask: p_value, term: Fert}
      ci: {ask: confidence_interval, term: Fert}
      test01: {ask: decision, term: Fert, alpha: 0.01}

  - title: Fuel economy
    prompt: Fit this model to the Auto data with your software.
    data: auto
    model: mpg ~ horsepower + weight + acceleration + year
    questions:
      b_year: {ask: coefficient, term: year}
      p_acc: {ask: p_value, term: acceleration}
      hp_sig: {ask: is_significant, term: horsepower}
      sig: significant_terms
      adj: adjusted_r_squared
      pi: {ask: prediction_interval, at: {horsepower: 100, weight: 3000, acceleration: 15, year: 78}}
      drop:
        prompt: If weight is removed from the model, which of these cannot go up?
        choose: [the residual sum of squares, the multiple R-squared, the residual standard error, the residual degrees of freedom]
        answer: the multiple R-squared
