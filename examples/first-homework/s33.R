# Homework 1
# student: s33

# Problem 1 ----
# 1a)
b1 <- 0.7822244 * 5.2174566 / 85.8542363
b1  # 0.04754

# 1b)
b0 <- 14.0225 - b1 * 147.0425
b0  # 7.033

# 1c)
b0 + b1 * 20
# [1] 7.983326

# 1d)
rse <- sqrt(199 * 5.2174566^2 * (1 - 0.7822244^2) / 198)
# RSE = 3.259

# 1e)
se <- rse / (85.8542363 * sqrt(199))
# SE = 0.002691

# 1f)
b1 / se

# 1g)
b1 + c(-1, 1) * 1.972 * se
# [1] 0.04223070 0.05284258

# 1h)
# On average, sales go up by 47.5 units for each extra $1,000
# in the TV budget.

# Problem 2 ----
# 2a) 1/400 + (13913 - 4735.6)^2 / 2125784986 = 0.04212
# 2b) 1/400 + (3606 - 4735.6)^2 / 2125784986 = 0.0031
# 2c) 2/400 = 0.005
# 2d) Yes, it is more than twice the average.

# Problem 3 ----
fit <- lm(Balance ~ Ethnicity, read.csv("credit.csv"))
# 3a) African American
# 3b)
coef(fit)
#        (Intercept)     EthnicityAsian EthnicityCaucasian
#          531.00000          -18.68627          -12.50251
# 3c) 531 - 18.69 = 512.31
# 3d) The mean balance of Asian customers is $18.69 below that of
# African American customers.
