title: Interpretations, batch D
problems:
  - data: commute.csv
    model: time ~ distance
    variables:
      time: {means: commute time, unit: minutes, also: [travel time]}
      distance: {means: distance to work, unit: km}
      lights: {means: number of traffic lights, unit: lights, also: [signals]}
      mode: {means: mode of transport, levels: {"Bike": [bicycle, cyclist], "Bus": [public transport], "Car": [driver]}}
    questions:
      dist: {ask: interpretation, term: distance}
      car: {ask: interpretation, term: modeCar, model: time ~ distance + mode}
      commute_rse: {ask: interpretation, of: rse}
      commute_pi: {ask: interpretation, of: prediction_interval, at: {distance: 12}}
  - data: runners.csv
    model: finish ~ training + age
    variables:
      finish: {means: 10K finish time, unit: minutes, also: [race time]}
      training: {means: weekly training distance, unit: km}
      age: {means: age of the runner, unit: years}
      coached: {means: whether the runner has a coach, levels: {"No": [uncoached], "Yes": [coached]}}
    questions:
      train: {ask: interpretation, term: training}
      run_age: {ask: interpretation, term: age, model: finish ~ age}
      coach: {ask: interpretation, term: coachedYes, model: finish ~ coached}
      train_ci: {ask: interpretation, of: confidence_interval, term: training, model: finish ~ training}
      run_r2: {ask: interpretation, of: r_squared}
  - data: bills.csv
    model: bill ~ temp
    variables:
      bill: {means: monthly energy bill, unit: euros, also: [energy cost]}
      temp: {means: outdoor temperature, unit: degrees Celsius}
      area: {means: floor area, unit: square metres, also: [size]}
      heating: {means: heating system, levels: {"Gas": [gas boiler], "Pump": [heat pump]}}
      insulation: {means: insulation thickness, unit: cm}
    questions:
      bill_intercept: {ask: interpretation, term: Intercept}
      area: {ask: interpretation, term: area, model: bill ~ area + temp + insulation}
      bill_inter: {ask: interpretation, term: "temp:heatingPump", model: bill ~ temp * heating}
      log_temp: {ask: interpretation, term: temp, model: log(bill) ~ temp}
      temp_test: {ask: interpretation, of: is_significant, term: temp}
