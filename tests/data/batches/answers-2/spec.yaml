title: Heating bills and car seats

problems:
  - title: Gas use and outdoor temperature
    prompt: A school recorded its gas use and the mean outdoor temperature on 18 days. Work by hand.
    model: Gas ~ Temp
    variables:
      Gas: {means: daily gas use, unit: cubic metres}
      Temp: {means: the outdoor temperature, unit: degrees Celsius}
    given: {n: 18, mean_x: 6.5, mean_y: 84.2, sxx: 312.4, sxy: -742.6, syy: 4310.8}
    questions:
      slope: slope
      line: equation
      r2: r_squared
      p_slope: {ask: p_value, term: Temp}
      ci90: {ask: confidence_interval, term: Temp, level: 0.90}
      test01: {ask: decision, term: Temp, alpha: 0.01}
      resid: {ask: residual, at: {Temp: 11}, observed: 68}
      wider:
        prompt: At 11 degrees and the same level, which interval is wider?
        choose: [the confidence interval for the mean, the prediction interval, they are equally wide]
        answer: the prediction interval

  - title: Child car seats
    prompt: Fit this model to the Carseats data, with your software's default coding.
    data: carseats
    model: Sales ~ Price + Advertising + Population + Education + ShelveLoc
    questions:
      shelf_base: {ask: baseline, of: ShelveLoc}
      b_price: {ask: coefficient, term: Price}
      p_edu: {ask: p_value, term: Education}
      pop_sig: {ask: is_significant, term: Population}
      sig: significant_terms
      adj: adjusted_r_squared
      pi: {ask: prediction_interval, at: {Price: 120, Advertising: 10, Population: 250, Education: 14, ShelveLoc: Good}}
