title: Clinic, pay and a bistro
problems:
  - data: clinic.csv
    model: pulse ~ exercise
    variables:
      pulse: {means: resting heart rate, unit: beats per minute, also: [bpm]}
      sbp: {means: systolic blood pressure, unit: mmHg, also: [BP]}
      age: {means: age, unit: years}
      exercise: {means: weekly exercise, unit: hours, also: [physical activity]}
      smoking: {means: smoking status, levels: {"Current": [current smokers], "Former": [former smokers, ex-smokers], "Never": [never smokers, never smoked]}}
    questions:
      pulse_intercept: {ask: interpretation, term: Intercept}
      exercise_slope: {ask: interpretation, term: exercise, model: sbp ~ age + exercise}
      former_dummy: {ask: interpretation, term: smokingFormer, model: sbp ~ age + smoking}
      pulse_rse: {ask: interpretation, of: rse}
  - data: workers.csv
    model: salary ~ exper
    variables:
      salary: {means: annual salary, unit: thousand dollars, also: [pay, earnings]}
      wage: {means: hourly wage in the first job, unit: dollars, also: [starting wage]}
      exper: {means: work experience, unit: years}
      educ: {means: education, unit: years, also: [schooling]}
      sector: {means: employment sector, levels: {"Private": [private sector], "Public": [public sector, government]}}
    questions:
      exper_slope: {ask: interpretation, term: exper}
      educ_slope: {ask: interpretation, term: educ, model: salary ~ educ + exper}
      exper_sector: {ask: interpretation, term: "exper:sectorPublic", model: salary ~ exper * sector}
      wage_log: {ask: interpretation, term: educ, model: log(wage) ~ educ}
      exper_ci: {ask: interpretation, of: confidence_interval, term: exper}
  - data: bistro.csv
    model: bill ~ party
    variables:
      bill: {means: total bill, unit: dollars, also: [check]}
      party: {means: party size, unit: people, also: [guests, diners]}
      wait: {means: waiting time, unit: minutes}
      rating: {means: customer satisfaction rating, unit: points, also: [score]}
      meal: {means: meal service, levels: {"Dinner": [evening], "Lunch": [midday]}}
    questions:
      wait_slope: {ask: interpretation, term: wait, model: rating ~ wait}
      lunch_dummy: {ask: interpretation, term: mealLunch, model: bill ~ party + meal}
      bill_r2: {ask: interpretation, of: r_squared}
      bill_pi: {ask: interpretation, of: prediction_interval, at: {party: 4}}
      wait_test: {ask: interpretation, of: is_significant, term: wait, model: bill ~ wait}
