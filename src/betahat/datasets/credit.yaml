variables:
  ID: {means: customer number}
  Income: {means: income, unit: thousand dollars, also: [earnings]}
  Limit: {means: credit limit, unit: dollars}
  Rating: {means: credit rating, unit: points, also: [credit score]}
  Cards: {means: number of credit cards, unit: cards}
  Age: {means: age, unit: years}
  Education: {means: education, unit: years, also: [schooling]}
  Gender: {means: gender, also: [sex], levels: {Male: [men], Female: [women]}}
  Student: {means: student status, levels: {"No": [non-students], "Yes": [students]}}
  Married: {means: marital status, levels: {"No": [unmarried customers, single], "Yes": [married customers]}}
  Ethnicity: {means: ethnicity, levels: {African American: [African Americans, Black], Asian: [Asians], Caucasian: [Caucasians, white]}}
  Balance: {means: credit card balance, unit: dollars, also: [debt, owe]}
