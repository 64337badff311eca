variables:
  crim: {means: crime rate, unit: crimes per person}
  zn: {means: share of land zoned for large lots, unit: percent}
  indus: {means: share of land in non-retail business, unit: percent}
  chas: {means: river frontage, levels: {"0": [tracts away from the river], "1": [tracts on the river]}}
  nox: {means: nitrogen oxide concentration, unit: parts per 10 million, also: [pollution]}
  rm: {means: rooms per dwelling, unit: rooms}
  age: {means: share of homes built before 1940, unit: percent}
  dis: {means: distance to employment centres}
  rad: {means: highway access index}
  tax: {means: property tax per ten thousand dollars of value, unit: dollars}
  ptratio: {means: pupil-teacher ratio, unit: pupils per teacher}
  lstat: {means: share of lower-status residents, unit: percent}
  medv: {means: median home value, unit: thousand dollars, also: [house price]}
