"""Reference solution: your own sample of stores."""

import pandas as pd
import statsmodels.formula.api as smf
from scipy import stats


def solve(problems):
    stores = problems[0]["data"]
    line = smf.ols("Sales ~ Price", stores).fit()
    shelves = smf.ols("Sales ~ Price + ShelveLoc", problems[1]["data"]).fit()
    b1 = line.params["Price"]
    change = f"{1000 * abs(b1):.1f} {'fewer' if b1 < 0 else 'more'}"
    store = pd.DataFrame({"Price": [120], "ShelveLoc": ["Good"]})
    return {
        "stores": len(stores),
        "mean_sales": stores["Sales"].mean(),
        "sd_price": stores["Price"].std(),
        "b1": b1,
        "b0": line.params["Intercept"],
        "lower_p": stats.t.cdf(line.tvalues["Price"], line.df_resid),
        "meaning_b1": f"When the price is $1 higher, a store sells about {change} units on average.",
        "good_shelf": shelves.params["ShelveLoc[T.Good]"],
        "explained": shelves.rsquared,
        "model_ms": shelves.mse_model,
        "one_store": tuple(shelves.get_prediction(store).conf_int(obs=True)[0]),
    }
