# yaml-language-server: $schema=assignment.schema.json
title: Leverage

problems:
  - title: Six points
    prompt: One of these values of $x$ lies far from the rest. Work by hand.
    model: y ~ x
    given: {x: [2, 3, 4, 5, 7, 18], y: [4.2, 5.9, 6.1, 8.3, 9.4, 14.8]}
    questions:
      centre: mean_x
      spread: sxx
      h_second: {ask: leverage, row: 2}
      h_last: {ask: leverage, row: 6}
      h_mean: average_leverage
      last_is_high: {ask: is_high_leverage, row: 6}
      h_least: {prompt: "What is the least leverage that any value of $x$ could have here?", formula: 1 / n}

  - title: Choose your own customers
    prompt: Find two customers in the plot who look as if they have high leverage, then check by hand.
    data: credit
    model: Rating ~ Limit
    given: [n, mean_x, sxx]
    show: [scatter_plot]
    questions:
      first: {ask: own_point, of: Limit}
      h_first: {ask: leverage, at: {Limit: first}}
      first_is_high: {ask: is_high_leverage, at: {Limit: first}}
      second: {ask: own_point, of: Limit, prompt: "Pick a different customer, and give their Limit."}
      h_other: {ask: leverage, at: {Limit: second}}
      second_is_high: {ask: is_high_leverage, at: {Limit: second}, times_average: 3}

  - title: Leverage belongs to a model
    prompt: Now use software. The cut-off must come from the same model as the leverages.
    data: credit
    model: Rating ~ Limit
    questions:
      how_many: high_leverage_count
      top_two: {ask: most_extreme, by: leverage, count: 2}
      h_larger: {ask: leverage, row: 86, model: Rating ~ Limit + Income + Cards + Ethnicity}
      h_mean_larger: {ask: average_leverage, model: Rating ~ Limit + Income + Cards + Ethnicity}
      depends_on: {prompt: "What does leverage depend on?", choose: [the predictors, the response, both], answer: a}
