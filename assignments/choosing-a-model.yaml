# yaml-language-server: $schema=assignment.schema.json
title: Choosing a model

problems:
  - title: Stepwise selection
    prompt: The model lists the candidates for predicting a card balance.
    data: credit
    model: Balance ~ Income + Limit + Rating + Cards + Age + Education
    questions:
      candidates: p
      subsets: {prompt: "How many models use some, all or none of these candidates?", formula: 2 ^ candidates}
      forward: {ask: forward_selection, count: 2}
      backward: {ask: backward_selection, by: p}
      mixed: {ask: mixed_selection, by: aic}

  - title: Paying for each term
    prompt: Compare a model with and without `Education`.
    data: credit
    model: Balance ~ Income + Rating
    questions:
      aic_small: aic
      aic_large: {ask: aic, model: Balance ~ Income + Rating + Education}
      bic_small: bic
      keep_small: {prompt: "Does AIC prefer the smaller model?", formula: aic_small < aic_large}

  - title: When the truth is a line
    prompt: These simulated data have a linear mean. Fit on the training file only.
    data: data/straight_train.csv
    model: y ~ x
    questions:
      line_train: rss
      cubic_train: {ask: rss, model: "y ~ poly(x, 3)"}
      line_test: {ask: test_rss, test: data/straight_test.csv}
      cubic_test: {ask: test_rss, test: data/straight_test.csv, model: "y ~ poly(x, 3)"}
      line_wins: {prompt: "Does the line do better on the test data?", formula: line_test < cubic_test}
      guaranteed:
        prompt: Which of these holds for every data set?
        choose: [the cubic's training RSS is no higher, the cubic's test RSS is no higher, the line's test RSS is no higher]
        answer: a

  - title: When the truth bends
    prompt: Here the mean is a curve in `x`, and `z1` to `z4` are pure noise.
    data: data/bent_train.csv
    model: y ~ x
    show: [scatter_plot]
    questions:
      bent_train: training_mse
      bent_test: {ask: test_mse, test: data/bent_test.csv}
      bent_cubic: {ask: test_mse, test: data/bent_test.csv, model: "y ~ poly(x, 3)"}
      near_1: {ask: knn_prediction, at: {x: 1}, k: 5}
      knn_1: {ask: knn_test_mse, test: data/bent_test.csv, k: 1}
      knn_9: {ask: knn_test_mse, test: data/bent_test.csv, k: 9}
      knn_noise: {ask: knn_test_mse, test: data/bent_test.csv, k: 9, standardize: true, model: y ~ x + z1 + z2 + z3 + z4}
      curse: {prompt: "KNN suffers from extra predictors through the curse of ____.", accept: [dimensionality, dimension]}
      classifier:
        prompt: KNN regression averages the neighbours' responses. What does the KNN classifier report?
        choose: [their most common class, the class of the farthest, a line fitted through them]
        answer: a
