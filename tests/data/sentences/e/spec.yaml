title: Interpretations, batch E
problems:
  - data: hotels.csv
    model: rate ~ distance
    variables:
      rate: {means: nightly room rate, unit: dollars, also: [price]}
      distance: {means: distance from the city centre, unit: km, also: [downtown]}
      rating: {means: guest rating, unit: points, also: [review score]}
      season: {means: season, levels: {"Autumn": [fall], "Summer": [summertime], "Winter": [wintertime]}}
    questions:
      centre: {ask: interpretation, term: distance}
      hotel_intercept: {ask: interpretation, term: Intercept}
      rating: {ask: interpretation, term: rating, model: rate ~ rating + distance}
      winter: {ask: interpretation, term: seasonWinter, model: rate ~ season}
      rate_mean: {ask: interpretation, of: mean_interval, at: {distance: 3}}
  - data: forest.csv
    model: diameter ~ age + density
    variables:
      height: {means: tree height, unit: metres}
      diameter: {means: trunk diameter, unit: cm, also: [DBH]}
      age: {means: tree age, unit: years}
      density: {means: stand density, unit: hundred trees per hectare, also: [stocking]}
      species: {means: tree species, levels: {"Pine": [Scots pine], "Spruce": [Norway spruce]}}
    questions:
      density: {ask: interpretation, term: density}
      tree_inter: {ask: interpretation, term: "age:speciesSpruce", model: height ~ age * species}
      tree_r2: {ask: interpretation, of: r_squared, model: height ~ age}
      tree_rse: {ask: interpretation, of: rse}
  - data: shops.csv
    model: orders ~ ads
    variables:
      orders: {means: weekly orders, unit: orders, also: [purchases]}
      ads: {means: advertising spend, unit: hundred dollars, also: [marketing]}
      load: {means: page load time, unit: seconds}
      shipping: {means: shipping policy, levels: {"Free": [free delivery], "Paid": [shipping fee]}}
      emails: {means: promotional emails sent, unit: emails, also: [newsletters]}
    questions:
      ads: {ask: interpretation, term: ads}
      paid: {ask: interpretation, term: shippingPaid, model: orders ~ ads + shipping}
      log_load: {ask: interpretation, term: load, model: log(orders) ~ load + ads}
      load_ci: {ask: interpretation, of: confidence_interval, term: load, model: orders ~ load}
      email_test: {ask: interpretation, of: is_significant, term: emails, model: orders ~ emails}
