variables:
  Sales: {means: sales, unit: thousand units, also: [car seats sold]}
  CompPrice: {means: competitor's price, unit: dollars}
  Income: {means: community income, unit: thousand dollars}
  Advertising: {means: local advertising budget, unit: thousand dollars}
  Population: {means: population of the region, unit: thousand people}
  Price: {means: price, unit: dollars, also: [charge]}
  ShelveLoc: {means: shelf location, levels: {Bad: [bad shelves], Good: [good shelves], Medium: [medium shelves]}}
  Age: {means: average age of the local population, unit: years}
  Education: {means: local education level, unit: years}
  Urban: {means: urban location, levels: {"No": [rural stores], "Yes": [urban stores, city]}}
  US: {means: US location, also: [country], levels: {"No": [non-US stores, foreign, overseas, international, abroad], "Yes": [US stores, United States, domestic, American]}}
