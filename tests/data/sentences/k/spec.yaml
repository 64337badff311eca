title: Interpretations, batch K
problems:
  - model: harvest ~ frost
    given: {coefficients: {Intercept: 64.2, frost: -1.85}}
    variables:
      harvest: {means: "apple harvest per tree", unit: "kilograms", also: ["yield"]}
      frost: {means: "number of frosty nights in spring", unit: "nights"}
    questions:
      frost: {ask: "interpretation", term: "frost"}
  - model: harvest ~ frost + compost
    given: {n: 48, coefficients: {Intercept: 57.9, frost: -1.71, compost: 2.4}, standard_errors: {compost: 1.6}}
    variables:
      harvest: {means: "apple harvest per tree", unit: "kilograms", also: ["yield"]}
      frost: {means: "number of frosty nights in spring", unit: "nights"}
      compost: {means: "compost applied", unit: "bags", also: ["fertilizer"]}
    questions:
      compost: {ask: "interpretation", term: "compost"}
      test: {ask: "interpretation", of: "is_significant", term: "compost"}
  - model: harvest ~ soil
    given: {coefficients: {Intercept: 52.3, soilLoam: 4.9, soilSand: -7.6}}
    variables:
      harvest: {means: "apple harvest per tree", unit: "kilograms", also: ["yield"]}
      soil: {means: "type of soil", levels: {"Clay": ["clayey"], "Loam": ["loamy"], "Sand": ["sandy"]}}
    questions:
      sand: {ask: "interpretation", term: "soilSand"}
  - model: finish ~ training
    given: {n: 62, mean_x: 50, sxx: 14000, rss: 18375, coefficients: {Intercept: 291, training: -0.94}}
    variables:
      finish: {means: "marathon finishing time", unit: "minutes"}
      training: {means: "weekly training distance", unit: "kilometres", also: ["mileage"]}
    questions:
      train: {ask: "interpretation", term: "training"}
      rse: {ask: "interpretation", of: "rse"}
      mi: {ask: "interpretation", of: "mean_interval", at: {"training": 50}}
  - model: finish ~ training + shoes
    given: {coefficients: {Intercept: 285, training: -0.89, shoesStandard: 6.3}}
    variables:
      finish: {means: "marathon finishing time", unit: "minutes"}
      training: {means: "weekly training distance", unit: "kilometres", also: ["mileage"]}
      shoes: {means: "type of shoes", levels: {"Carbon": ["carbon-plated"], "Standard": ["regular", "ordinary"]}}
    questions:
      shoes: {ask: "interpretation", term: "shoesStandard"}
  - model: log(value) ~ age
    given: {coefficients: {Intercept: 10.9, age: -0.062}}
    variables:
      value: {means: "resale value of a tractor", unit: "dollars", also: ["price"]}
      age: {means: "age of the tractor", unit: "years"}
    questions:
      logval: {ask: "interpretation", term: "age"}
  - model: fee ~ boxes
    given: {n: 42, r_squared: 0.68, coefficients: {Intercept: 185, boxes: 3.2}, standard_errors: {boxes: 0.3471}}
    variables:
      fee: {means: "moving company's fee", unit: "dollars", also: ["cost"]}
      boxes: {means: "number of boxes moved", unit: "boxes"}
    questions:
      box: {ask: "interpretation", term: "boxes"}
      icpt: {ask: "interpretation", term: "Intercept"}
      r2: {ask: "interpretation", of: "r_squared"}
      ci: {ask: "interpretation", of: "confidence_interval", term: "boxes"}
  - model: fee ~ boxes * day
    given: {coefficients: {Intercept: 170, boxes: 2.7, dayWeekend: 35, "boxes:dayWeekend": 1.1}}
    variables:
      fee: {means: "moving company's fee", unit: "dollars", also: ["cost"]}
      boxes: {means: "number of boxes moved", unit: "boxes"}
      day: {means: "day of the move", levels: {"Weekday": ["midweek"], "Weekend": ["Saturday or Sunday"]}}
    questions:
      inter: {ask: "interpretation", term: "boxes:dayWeekend"}
