title: A pool of drawn givens
variants: 4
problems:
  - model: y ~ x
    given: {r: {from: 0.5, to: 0.9, step: 0.01}, mean_x: 12.5, sd_x: {from: 2, to: 6, step: 0.1}, mean_y: 40.2, sd_y: 7.3}
    questions:
      b1: slope
      b0: intercept
