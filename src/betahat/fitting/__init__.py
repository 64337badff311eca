"""Numbers from data. The only caller of statsmodels."""
