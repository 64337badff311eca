title: Interpretations, batch F
problems:
  - data: flights.csv
    model: fare ~ distance
    variables:
      fare: {means: "ticket price", unit: "dollars", also: ["airfare"]}
      distance: {means: "flight distance", unit: "hundred miles"}
      advance: {means: "days booked in advance", unit: "days"}
      carrier: {means: "type of airline", levels: {"Budget": ["low-cost"], "Legacy": ["full-service"], "Regional": ["commuter"]}}
    questions:
      dist: {ask: "interpretation", term: "distance"}
      adv: {ask: "interpretation", term: "advance", model: "fare ~ distance + advance"}
      legacy: {ask: "interpretation", term: "carrierLegacy", model: "fare ~ distance + carrier"}
      r2: {ask: "interpretation", of: "r_squared"}
      pi: {ask: "interpretation", of: "prediction_interval", at: {"distance": 10}}
  - data: coffee.csv
    model: revenue ~ traffic + rivals
    variables:
      revenue: {means: "monthly revenue", unit: "thousand dollars", also: ["sales"]}
      traffic: {means: "daily foot traffic", unit: "hundred people", also: ["pedestrians"]}
      rivals: {means: "number of nearby competitors", unit: "shops"}
      drivethru: {means: "whether the shop has a drive-through", levels: {"No": ["walk-in only"], "Yes": ["drive-through"]}}
    questions:
      rivals: {ask: "interpretation", term: "rivals"}
      drive: {ask: "interpretation", term: "drivethruYes", model: "revenue ~ drivethru"}
      ci: {ask: "interpretation", of: "confidence_interval", term: "traffic", model: "revenue ~ traffic"}
      test: {ask: "interpretation", of: "is_significant", term: "rivals"}
  - data: garden.csv
    model: harvest ~ compost
    variables:
      harvest: {means: "tomato harvest", unit: "kilograms", also: ["yield"]}
      compost: {means: "compost applied", unit: "bags"}
      bed: {means: "type of bed", levels: {"Ground": ["in-ground"], "Raised": ["raised bed"]}}
      mulch: {means: "mulch depth", unit: "centimetres"}
      weeds: {means: "number of weeds", unit: "weeds"}
    questions:
      comp: {ask: "interpretation", term: "compost"}
      icpt: {ask: "interpretation", term: "Intercept"}
      inter: {ask: "interpretation", term: "compost:bedRaised", model: "harvest ~ compost * bed"}
      logw: {ask: "interpretation", term: "mulch", model: "log(weeds) ~ mulch"}
      rse: {ask: "interpretation", of: "rse"}
