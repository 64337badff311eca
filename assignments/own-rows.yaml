# yaml-language-server: $schema=assignment.schema.json
title: Your own sample of stores
data: carseats
sample: 100

problems:
  - title: Price alone
    prompt: Your file holds stores drawn for you, so your answers will differ from your classmates'.
    model: Sales ~ Price
    questions:
      stores: n
      mean_sales: mean_y
      sd_price: sd_x
      b1: slope
      b0: intercept
      lower_p: {ask: p_value, term: Price, alternative: less}
      meaning_b1: {ask: interpretation, term: Price, points: 2}

  - title: Price and shelf position
    prompt: Add the quality of the shelf, and use the same stores.
    model: Sales ~ Price + ShelveLoc
    questions:
      good_shelf: {ask: coefficient, term: ShelveLocGood}
      explained: r_squared
      model_ms: msr
      one_store: {ask: prediction_interval, at: {Price: 120, ShelveLoc: Good}}
