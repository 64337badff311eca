title: Interpretations, batch C
problems:
  - data: exams.csv
    model: score ~ hours
    variables:
      score: {means: exam score, unit: points, also: [mark]}
      hours: {means: study time, unit: hours, also: [revision]}
      sleep: {means: sleep the night before, unit: hours}
      absences: {means: classes missed, unit: classes}
      format: {means: course format, levels: {"Classroom": [in person], "Online": [remote]}}
    questions:
      study: {ask: interpretation, term: hours}
      exam_intercept: {ask: interpretation, term: Intercept}
      absent: {ask: interpretation, term: absences, model: score ~ hours + sleep + absences}
      online: {ask: interpretation, term: formatOnline, model: score ~ format}
      sleep_test: {ask: interpretation, of: is_significant, term: sleep, model: score ~ hours + sleep + absences}
  - data: cars.csv
    model: price ~ age + mileage
    variables:
      price: {means: selling price, unit: thousand dollars, also: [value]}
      age: {means: age of the car, unit: years}
      mileage: {means: mileage, unit: thousand miles, also: [odometer]}
      fuel: {means: fuel type, levels: {"Diesel": [diesel car], "Hybrid": [hybrid car], "Petrol": [gasoline, gas]}}
    questions:
      miles: {ask: interpretation, term: mileage}
      hybrid: {ask: interpretation, term: fuelHybrid, model: price ~ age + fuel}
      log_age: {ask: interpretation, term: age, model: log(price) ~ age}
      car_r2: {ask: interpretation, of: r_squared}
      age_ci: {ask: interpretation, of: confidence_interval, term: age, model: price ~ age}
  - data: seals.csv
    model: dive ~ age
    variables:
      mass: {means: body mass, unit: kg, also: [weight]}
      length: {means: body length, unit: cm}
      sex: {means: sex of the seal, levels: {"Female": [cow], "Male": [bull]}}
      dive: {means: dive duration, unit: minutes, also: [dive time]}
      age: {means: age of the seal, unit: years}
    questions:
      dive_slope: {ask: interpretation, term: age}
      seal_inter: {ask: interpretation, term: "length:sexMale", model: mass ~ length * sex}
      seal_rse: {ask: interpretation, of: rse, model: mass ~ length}
      dive_pi: {ask: interpretation, of: prediction_interval, at: {age: 5}}
