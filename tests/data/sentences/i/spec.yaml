title: Interpretations, batch I
problems:
  - data: schools.csv
    model: score ~ classsize
    variables:
      score: {means: "math test score", unit: "points", also: ["results"]}
      classsize: {means: "class size", unit: "students"}
      spending: {means: "spending per pupil", unit: "thousand dollars", also: ["funding"]}
      location: {means: "school location", levels: {"City": ["urban"], "Rural": ["countryside"], "Suburb": ["suburban"]}}
      uniform: {means: "whether uniforms are required", levels: {"No": ["no uniform"], "Yes": ["uniform"]}}
    questions:
      size: {ask: "interpretation", term: "classsize"}
      spend: {ask: "interpretation", term: "spending", model: "score ~ classsize + spending"}
      rural: {ask: "interpretation", term: "locationRural", model: "score ~ location"}
      test: {ask: "interpretation", of: "is_significant", term: "spending", model: "score ~ classsize + spending"}
  - data: rivers.csv
    model: oxygen ~ temp
    variables:
      oxygen: {means: "dissolved oxygen", unit: "mg/L", also: ["DO"]}
      temp: {means: "water temperature", unit: "degrees Celsius"}
      flow: {means: "whether the river is dammed", levels: {"Dammed": ["regulated"], "Free": ["free-flowing", "undammed"]}}
      km: {means: "distance downstream of the sewage outfall", unit: "kilometres"}
      bacteria: {means: "bacteria count", unit: "colonies", also: ["E. coli"]}
    questions:
      temp: {ask: "interpretation", term: "temp"}
      free: {ask: "interpretation", term: "flowFree", model: "oxygen ~ temp + flow"}
      logbac: {ask: "interpretation", term: "km", model: "log(bacteria) ~ km"}
      rse: {ask: "interpretation", of: "rse"}
      mi: {ask: "interpretation", of: "mean_interval", at: {"temp": 15}}
  - data: phones.csv
    model: bill ~ allowance
    variables:
      bill: {means: "monthly bill", unit: "dollars", also: ["price"]}
      allowance: {means: "data allowance", unit: "gigabytes", also: ["GB"]}
      plan: {means: "type of plan", levels: {"Contract": ["postpaid"], "Prepaid": ["pay-as-you-go"]}}
    questions:
      gb: {ask: "interpretation", term: "allowance"}
      icpt: {ask: "interpretation", term: "Intercept"}
      inter: {ask: "interpretation", term: "allowance:planPrepaid", model: "bill ~ allowance * plan"}
      r2: {ask: "interpretation", of: "r_squared"}
      ci: {ask: "interpretation", of: "confidence_interval", term: "allowance"}
