title: Rents, wheat and phones
problems:
  - data: flats.csv
    model: rent ~ area
    variables:
      rent: {means: monthly rent, unit: dollars}
      area: {means: floor area, unit: square meters, also: [size]}
      dist: {means: distance from the city center, unit: kilometers, also: [distance to downtown]}
      furnished: {means: whether the apartment is furnished, levels: {"No": [unfurnished], "Yes": [furnished]}}
    questions:
      area_slope: {ask: interpretation, term: area}
      dist_slope: {ask: interpretation, term: dist, model: rent ~ area + dist + furnished}
      furnished_dummy: {ask: interpretation, term: furnishedYes, model: rent ~ area + dist + furnished}
      rent_rse: {ask: interpretation, of: rse}
      rent_pi: {ask: interpretation, of: prediction_interval, at: {area: 70}}
  - data: wheat.csv
    model: harvest ~ nitrogen
    variables:
      harvest: {means: wheat yield, unit: tonnes per hectare, also: [crop]}
      nitrogen: {means: nitrogen applied, unit: kilograms per hectare, also: [fertilizer]}
      rain: {means: seasonal rainfall, unit: millimeters, also: [precipitation]}
      soil: {means: soil type, levels: {"Clay": [clay soil], "Loam": [loamy], "Sand": [sandy]}}
    questions:
      wheat_intercept: {ask: interpretation, term: Intercept}
      nitrogen_slope: {ask: interpretation, term: nitrogen, model: harvest ~ nitrogen + rain}
      loam_dummy: {ask: interpretation, term: soilLoam, model: harvest ~ soil}
      rain_test: {ask: interpretation, of: is_significant, term: rain, model: harvest ~ nitrogen + rain}
  - data: phones.csv
    model: runtime ~ age
    variables:
      runtime: {means: battery life, unit: hours, also: [run time]}
      age: {means: age of the phone, unit: months}
      brand: {means: phone brand, levels: {"Alto": [Alto phones], "Brix": [Brix phones]}}
      resale: {means: resale price, unit: dollars, also: [value]}
    questions:
      age_slope: {ask: interpretation, term: age}
      age_brand: {ask: interpretation, term: "age:brandBrix", model: runtime ~ age * brand}
      resale_log: {ask: interpretation, term: age, model: log(resale) ~ age}
      battery_r2: {ask: interpretation, of: r_squared}
      age_ci: {ask: interpretation, of: confidence_interval, term: age}
