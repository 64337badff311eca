# R's copy keeps the row names it had before five incomplete cars were dropped.
skipped_row_names: [33, 127, 331, 337, 355]
variables:
  mpg: {means: fuel efficiency, unit: miles per gallon, also: [mileage, fuel economy]}
  cylinders: {means: number of cylinders, unit: cylinders}
  displacement: {means: engine displacement, unit: cubic inches, also: [engine size]}
  horsepower: {means: horsepower, unit: horsepower, also: [hp, power]}
  weight: {means: weight, unit: pounds}
  acceleration: {means: time to reach 60 mph, unit: seconds}
  year: {means: model year, unit: years}
  origin: {means: region of origin, levels: {"1": [American], "2": [European], "3": [Japanese]}}
  name: {means: make and model}
