# yaml-language-server: $schema=assignment.schema.json
title: Dummy variables

problems:
  - title: Two groups, by hand
    prompt: A bank reports the mean card balance of its male and female customers.
    model: Balance ~ Gender
    variables:
      Balance: {means: credit card balance, unit: dollars, also: [debt]}
      Gender: {means: gender, levels: {Male: [men, males], Female: [women, females]}}
    given: {group_means: {Male: 509.80, Female: 529.54}}
    questions:
      b0: intercept
      female: {ask: coefficient, term: GenderFemale}
      meaning_b0: {ask: interpretation, term: Intercept, points: 2}
      meaning_female: {ask: interpretation, term: GenderFemale, points: 2}

  - title: Coding with +1 and -1
    prompt: Refit the comparison on the Credit data, with a new coding.
    data: credit
    model: Balance ~ Gender
    coding: {Gender: {Female: 1, Male: -1}}
    questions:
      signed_b0: intercept
      signed_b1: {ask: coefficient, term: Gender1}
      signed_male: {ask: group_mean, at: {Gender: Male}}
      signed_meaning:
        prompt: Under this coding, what does the intercept estimate?
        choose: [the mean of all customers, the midpoint of the two group means, the mean for men]
        answer: b

  - title: Marital status
    prompt: Do married customers carry different balances?
    data: credit
    model: Balance ~ Married
    questions:
      married_base: baseline
      married_line: equation
      meaning_married: {ask: interpretation, term: MarriedYes, points: 2}
      married_matters: {ask: is_significant, term: MarriedYes}

  - title: Three groups, from printed coefficients
    prompt: Work from the coefficients alone.
    model: Balance ~ Ethnicity
    variables:
      Balance: {means: credit card balance, unit: dollars, also: [debt]}
      Ethnicity:
        means: ethnicity
        levels: {African American: [African Americans], Asian: [Asians], Caucasian: [Caucasians]}
    given: {coefficients: {Intercept: 531.00, EthnicityAsian: -18.69, EthnicityCaucasian: -12.50}}
    questions:
      dummies: dummy_count
      caucasian_mean: {ask: group_mean, at: {Ethnicity: Caucasian}}
      gap: {ask: difference, at: {Ethnicity: Asian}, versus: {Ethnicity: Caucasian}}
      meaning_caucasian: {ask: interpretation, term: EthnicityCaucasian, points: 2}

  - title: Another baseline
    prompt: Return to the Credit data, and change the group that the others are compared with.
    data: credit
    model: Balance ~ Ethnicity
    baseline: {Ethnicity: Asian}
    questions:
      rebased_b0: intercept
      rebased_caucasian: {ask: coefficient, term: EthnicityCaucasian}
      ethnicity_p: f_p_value
      unchanged:
        prompt: Which of these stay the same when the baseline changes? Choose all that do.
        choose: [the fitted values, the intercept, the overall F statistic, the dummies' p-values]
        answer: [a, c]
      synonym: {prompt: "A dummy is also known as a(n) ____ variable.", accept: [indicator, binary]}
