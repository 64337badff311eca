"""Regression models in R's notation, and what can be asked of them."""
