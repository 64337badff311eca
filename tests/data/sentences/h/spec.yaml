title: Interpretations, batch H
problems:
  - data: diamonds.csv
    model: price ~ carat
    variables:
      price: {means: "price", unit: "thousand dollars", also: ["cost"]}
      carat: {means: "weight", unit: "carats", also: ["size"]}
      cut: {means: "cut quality", levels: {"Fair": ["fair cut"], "Good": ["good cut"], "Ideal": ["ideal cut"]}}
      origin: {means: "origin of the diamond", levels: {"Mined": ["natural"], "Synthetic": ["lab-grown"]}}
    questions:
      carat: {ask: "interpretation", term: "carat"}
      ideal: {ask: "interpretation", term: "cutIdeal", model: "price ~ carat + cut"}
      synth: {ask: "interpretation", term: "originSynthetic", model: "price ~ carat + origin"}
      pi: {ask: "interpretation", of: "prediction_interval", at: {"carat": 1.5}}
  - data: sleep.csv
    model: sleep ~ caffeine
    variables:
      sleep: {means: "nightly sleep duration", unit: "hours"}
      caffeine: {means: "daily caffeine intake", unit: "hundred milligrams"}
      screen: {means: "evening screen time", unit: "hours", also: ["phone use"]}
      shift: {means: "work shift", levels: {"Day": ["day shift"], "Night": ["night shift"]}}
    questions:
      caff: {ask: "interpretation", term: "caffeine"}
      icpt: {ask: "interpretation", term: "Intercept"}
      screen: {ask: "interpretation", term: "screen", model: "sleep ~ caffeine + screen"}
      r2: {ask: "interpretation", of: "r_squared"}
      ci: {ask: "interpretation", of: "confidence_interval", term: "caffeine"}
  - data: factories.csv
    model: defects ~ training
    variables:
      output: {means: "weekly output", unit: "thousand parts", also: ["production"]}
      workers: {means: "number of workers", unit: "workers", also: ["employees"]}
      machines: {means: "number of machines", unit: "machines"}
      age: {means: "age of the equipment", unit: "years"}
      repairs: {means: "annual repair cost", unit: "thousand dollars", also: ["maintenance"]}
      training: {means: "staff training time", unit: "hours"}
      defects: {means: "defects per batch", unit: "defects", also: ["faults"]}
    questions:
      train: {ask: "interpretation", term: "training"}
      inter: {ask: "interpretation", term: "workers:machines", model: "output ~ workers * machines"}
      logrep: {ask: "interpretation", term: "age", model: "log(repairs) ~ age"}
      rse: {ask: "interpretation", of: "rse"}
      test: {ask: "interpretation", of: "is_significant", term: "training"}
