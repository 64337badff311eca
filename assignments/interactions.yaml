# yaml-language-server: $schema=assignment.schema.json
title: Interactions

problems:
  - title: Starting salaries
    prompt: This model of graduates' pay is already fitted. Work by hand.
    model: Salary ~ GPA + IQ + Gender + GPA:IQ + GPA:Gender
    variables:
      Salary: {means: starting salary, unit: thousand dollars}
      Gender: {means: gender, levels: {Male: [men], Female: [women]}}
    given:
      coefficients: {Intercept: 50, GPA: 20, IQ: 0.07, GenderFemale: 35, "GPA:IQ": 0.01, "GPA:GenderFemale": -10}
    questions:
      salary: {ask: prediction, at: {GPA: 4, IQ: 110, Gender: Female}}
      gap: {ask: difference, at: {GPA: 3, IQ: 110, Gender: Female}, versus: {Gender: Male}}
      gpa_slope: {ask: slope_at, of: GPA, at: {IQ: 110, Gender: Female}}
      break_even: {ask: crossing, of: GPA, at: {IQ: 110, Gender: Female}, versus: {Gender: Male}}
      who_earns_more:
        prompt: Among graduates with the same IQ and GPA, who is predicted to earn more?
        choose: [always men, always women, men when GPA is high, women when GPA is high]
        answer: c
      small_coefficient:
        prompt: The coefficient of `GPA:IQ` is only 0.01. What does that say about the evidence for it?
        choose: [it is weak, it is strong, nothing without a standard error]
        answer: c

  - title: TV and radio together
    prompt: Does one medium make the other more effective? Work from the printed numbers.
    model: Sales ~ TV * Radio
    variables:
      Sales: {means: sales, unit: thousand units, also: [units sold]}
      TV: {means: the TV budget, unit: thousand dollars}
      Radio: {means: the radio budget, unit: thousand dollars}
    given:
      n: 200
      coefficients: {Intercept: 6.7502, TV: 0.019101, Radio: 0.02886, "TV:Radio": 0.0010865}
      standard_errors: {"TV:Radio": 0.00005242}
    questions:
      surface: equation
      tv_slope: {ask: slope_at, of: TV, at: {Radio: 30}}
      synergy_null: {ask: hypotheses, term: "TV:Radio"}
      synergy_t: {ask: t_statistic, term: "TV:Radio"}
      synergy_verdict: {ask: decision, term: "TV:Radio"}
      meaning_synergy: {ask: interpretation, term: "TV:Radio", points: 2}

  - title: A line for students, and one for everyone else
    prompt: Fit this model to the Credit data.
    data: credit
    model: Balance ~ Income * Student
    questions:
      others_line: {ask: equation, at: {Student: "No"}}
      student_line: {ask: equation, at: {Student: "Yes"}}
      meaning_slopes: {ask: interpretation, term: "Income:StudentYes", points: 2}
      slopes_p: {ask: p_value, term: "Income:StudentYes"}
      drop_product: {ask: can_drop, term: "Income:StudentYes"}

  - title: A weak main effect
    prompt: Fit this model to the Boston data, and decide what may be removed.
    data: boston
    model: medv ~ lstat * age
    questions:
      age_p: {ask: p_value, term: age}
      product_p: {ask: p_value, term: "lstat:age"}
      drop_age: {ask: can_drop, term: age}
      principle: {prompt: "The rule that settles this is the ____ principle.", accept: [hierarchical, hierarchy, marginality]}
