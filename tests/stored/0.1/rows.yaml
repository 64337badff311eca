title: Own rows
data: auto
sample: 40
problems:
  - model: mpg ~ weight
    questions:
      b1: slope
      b0: intercept
