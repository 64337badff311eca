title: Interpretations, batch G
problems:
  - data: hospitals.csv
    model: wait ~ nurses + arrivals
    variables:
      wait: {means: "emergency room waiting time", unit: "minutes"}
      nurses: {means: "nurses on duty", unit: "nurses", also: ["staff"]}
      arrivals: {means: "patient arrivals per hour", unit: "patients"}
      type: {means: "type of hospital", levels: {"Community": ["local"], "Private": ["for-profit"], "Teaching": ["university"]}}
      stay: {means: "length of stay", unit: "days"}
      bill: {means: "hospital bill", unit: "thousand dollars", also: ["charges"]}
    questions:
      nurses: {ask: "interpretation", term: "nurses"}
      private: {ask: "interpretation", term: "typePrivate", model: "wait ~ type"}
      logbill: {ask: "interpretation", term: "stay", model: "log(bill) ~ stay"}
      rse: {ask: "interpretation", of: "rse"}
  - data: films.csv
    model: gross ~ budget
    variables:
      gross: {means: "box office gross", unit: "million dollars", also: ["earnings"]}
      budget: {means: "production budget", unit: "million dollars"}
      sequel: {means: "whether the film is a sequel", levels: {"No": ["original"], "Yes": ["sequel"]}}
      runtime: {means: "running time", unit: "minutes", also: ["length"]}
      screens: {means: "opening screens", unit: "hundred screens", also: ["theaters"]}
    questions:
      budget: {ask: "interpretation", term: "budget"}
      screens: {ask: "interpretation", term: "screens", model: "gross ~ budget + screens"}
      sequel: {ask: "interpretation", term: "sequelYes", model: "gross ~ budget + sequel"}
      r2: {ask: "interpretation", of: "r_squared"}
      test: {ask: "interpretation", of: "is_significant", term: "runtime", model: "gross ~ runtime"}
  - data: bikes.csv
    model: rentals ~ temp
    variables:
      rentals: {means: "daily bike rentals", unit: "hundred rentals", also: ["trips"]}
      temp: {means: "temperature", unit: "degrees Celsius"}
      day: {means: "type of day", levels: {"Weekday": ["working day"], "Weekend": ["Saturday or Sunday"]}}
      rain: {means: "rainfall", unit: "millimetres"}
    questions:
      temp: {ask: "interpretation", term: "temp"}
      icpt: {ask: "interpretation", term: "Intercept"}
      inter: {ask: "interpretation", term: "temp:dayWeekend", model: "rentals ~ temp * day"}
      ci: {ask: "interpretation", of: "confidence_interval", term: "temp"}
      mi: {ask: "interpretation", of: "mean_interval", at: {"temp": 20}}
