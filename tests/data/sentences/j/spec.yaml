title: Interpretations, batch J
problems:
  - model: time ~ distance
    given: {n: 62, coefficients: {Intercept: 14.2, distance: 3.6}, standard_errors: {distance: 0.4}, mean_x: 5, sxx: 225, rse: 6}
    variables:
      time: {means: "delivery time", unit: "minutes", also: ["wait"]}
      distance: {means: "distance from the restaurant", unit: "kilometers"}
    questions:
      dist: {ask: "interpretation", term: "distance"}
      icpt: {ask: "interpretation", term: "Intercept"}
      ci: {ask: "interpretation", of: "confidence_interval", term: "distance"}
      pi: {ask: "interpretation", of: "prediction_interval", at: {"distance": 5}}
      rse: {ask: "interpretation", of: "rse"}
  - model: honey ~ mites + hive
    given: {coefficients: {Intercept: 38, mites: -1.8, hiveWarre: -6.5}}
    variables:
      honey: {means: "honey yield", unit: "kilograms", also: ["harvest"]}
      mites: {means: "mite count", unit: "mites"}
      hive: {means: "hive type", levels: {"Langstroth": ["Langstroth hive"], "Warre": ["Warre hive"]}}
    questions:
      mites: {ask: "interpretation", term: "mites"}
      warre: {ask: "interpretation", term: "hiveWarre"}
  - model: attendance ~ price
    given: {n: 42, coefficients: {Intercept: 12.5, price: -0.12}, standard_errors: {price: 0.02}, r_squared: 0.4737}
    variables:
      attendance: {means: "concert attendance", unit: "thousand people", also: ["crowd"]}
      price: {means: "ticket price", unit: "dollars"}
    questions:
      ticket: {ask: "interpretation", term: "price"}
      r2: {ask: "interpretation", of: "r_squared"}
      test: {ask: "interpretation", of: "is_significant", term: "price"}
  - model: log(value) ~ age
    given: {coefficients: {Intercept: 10.8, age: -0.06}}
    variables:
      value: {means: "resale value of the boat", unit: "dollars", also: ["price"]}
      age: {means: "age of the boat", unit: "years"}
    questions:
      boat: {ask: "interpretation", term: "age"}
  - model: height ~ light * water
    given: {coefficients: {Intercept: 4, light: 1.1, water: 2.3, "light:water": 0.45}}
    variables:
      height: {means: "sunflower height", unit: "centimeters"}
      light: {means: "daily sunlight", unit: "hours"}
      water: {means: "weekly watering", unit: "liters"}
    questions:
      inter: {ask: "interpretation", term: "light:water"}
  - model: score ~ format
    given: {group_means: {Classroom: 71.4, Online: 76.2}}
    variables:
      score: {means: "driving theory test score", unit: "points"}
      format: {means: "course format", levels: {"Classroom": ["in person"], "Online": ["remote"]}}
    questions:
      online: {ask: "interpretation", term: "formatOnline"}
