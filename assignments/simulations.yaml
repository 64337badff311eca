# yaml-language-server: $schema=assignment.schema.json
title: Simulations and proofs

problems:
  - title: Through the origin, in both directions
    prompt: These data were drawn from $y = 2x + \epsilon$.
    data: data/sim_ex11.csv
    model: y ~ x + 0
    questions:
      y_on_x: {ask: coefficient, term: x}
      origin_df: df_residual
      t_forward: {ask: t_statistic, term: x}
      x_on_y: {ask: coefficient, term: y, model: x ~ y + 0}
      t_reverse: {ask: t_statistic, term: y, model: x ~ y + 0}
      product: {prompt: "Find the product of the two slopes. It should equal the $R^2$ of either fit.", formula: y_on_x * x_on_y}

  - title: When do the two slopes agree?
    prompt: These data have a true slope of 1, and little noise.
    data: data/sim_ex12.csv
    model: y ~ x + 0
    questions:
      squares_x: sum_xx
      squares_y: sum_yy
      agree:
        prompt: Which condition makes the slopes of `y ~ x + 0` and `x ~ y + 0` equal?
        choose: [the true slope is 1, x and y have equal sums of squares, x and y have equal means]
        answer: b

  - title: A known line
    prompt: Both `y` and `y2` follow $-1 + x + \epsilon$, with error variances 0.25 and 0.5.
    data: data/sim_ex13.csv
    model: y ~ x
    show: [scatter_plot]
    questions:
      line: equation
      true_slope_p: {ask: p_value, term: x, "null": 1}
      square_p: {ask: partial_f_p_value, model: y ~ x + I(x^2), against: y ~ x}
      quiet_ci: {ask: confidence_interval, term: x}
      noisy_ci: {ask: confidence_interval, term: x, model: y2 ~ x}

  - title: Two predictors that overlap
    prompt: The truth is $y = 2 + 2x_1 + 0.3x_2 + \epsilon$, and $x_2$ was built from $x_1$.
    data: data/sim_ex14.csv
    model: y ~ x1 + x2
    questions:
      overlap: {ask: correlation, of: [x1, x2]}
      plane: equation
      x2_together: {ask: decision, term: x2}
      x2_alone: {ask: decision, term: x2, model: y ~ x2}
      effect:
        prompt: What does collinearity do to the estimated coefficients?
        choose: [it biases them, it raises their variance, both]
        answer: b

  - title: One bad row
    prompt: A mismeasured observation has been added as row 101.
    data: data/sim_ex14_extra_row.csv
    model: y ~ x1 + x2
    questions:
      h_both: {ask: leverage, row: 101}
      outlier_both: {ask: is_outlier, row: 101}
      high_x1: {ask: is_high_leverage, row: 101, model: y ~ x1}
      outlier_x1: {ask: is_outlier, row: 101, model: y ~ x1}

  - title: Proofs
    questions:
      linear_in_y:
        prompt: With no intercept, write $\hat y_i$ as $\sum_j a_j y_j$, and give $a_j$.
        manual: true
        points: 3
      through_means:
        prompt: Prove that the point $(\bar x, \bar y)$ lies on the least squares line.
        manual: true
        points: 3
      r_and_r2:
        prompt: Prove that $R^2 = r^2$ with one predictor. You may take both means to be zero.
        manual: true
        points: 3
      symmetric_t:
        prompt: With no intercept, express $t$ through $n$, $\sum x_i^2$, $\sum y_i^2$ and $\sum x_i y_i$. Why may $x$ and $y$ swap?
        manual: true
        points: 3
