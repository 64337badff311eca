"""Write docs/catalogue.md from the catalogue: python docs/catalogue_page.py"""

from dataclasses import replace
from pathlib import Path

from betahat.catalogue.entry import Quantity
from betahat.catalogue.index import TOPICS
from betahat.models.ask import Ask
from betahat.models.notation import Setting, read_model

INTRODUCTION = """# The catalogue

Everything that `ask` can name. `python docs/catalogue_page.py` writes this page from the source.

- **Takes** lists the keys that a question may add; bold ones are required. `term` may be left out where the model has
  one predictor, and `of` where only one column fits.
- **By hand** lists the formulas, shown for `y ~ x` where they depend on the model. Each name in a formula may be
  given, or found in turn from its own row. Formulas are also solved backwards where that is the only way.
- With `data` and no `given`, everything comes from the fitted model. An entry with no formula needs data.
- `interpretation` is described in [sentences.md](sentences.md).
"""
FIELDS = {
    "when": " at a point",
    "versus": "at another",
    "observed": "",
    "coefficient": "a coefficient",
    "response": "response",
    "distance": "Euclidean distance",
    "x": "x",
    "y": "y",
    "sided": "one- or two-sided",
}


class Named(dict):
    def __missing__(self, name):
        return f"`{name}`"


def example() -> Ask:
    setting = Setting(None, lambda _: False, lambda *_: [])
    model = read_model("y ~ x", setting)
    return Ask(model, term="x", of=("x",), row=1, against=read_model("y ~ 1", setting))


def formulas(quantity: Quantity) -> list[str]:
    ask, texts = replace(example(), at={"x": 20.0}), []
    for route in (route for route in quantity.routes if not route.rearranged and quantity.name != "dummy_count"):
        text = route.formula if isinstance(route.formula, str) else route.formula(ask)
        if isinstance(text, str) and not text.isdigit():
            texts.append(text.replace("coefficient[(Intercept)]", "intercept").replace("coefficient[x]", "slope"))
    return list(dict.fromkeys(texts))


def row(quantity: Quantity) -> str:
    takes = [f"**{need.replace('|', ' or ')}**" for need in quantity.needs] + list(quantity.options)
    on_routes = [mistake for route in quantity.routes for mistake in route.mistakes]
    mistakes = dict.fromkeys(mistake.name for mistake in (*on_routes, *quantity.mistakes))
    means = quantity.means.format_map(Named(FIELDS)) + (f". Only for {quantity.only_for}" if quantity.only_for else "")
    by_hand = "<br>".join(f"`{text}`" for text in formulas(quantity))
    return f"| `{quantity.name}` | {means} | {', '.join(takes)} | {by_hand} | {', '.join(mistakes)} |"


def page() -> str:
    lines = [INTRODUCTION]
    for topic, quantities in TOPICS.items():
        lines += [f"## {topic}\n", "| ask | is | takes | by hand | named mistakes |", "| --- | --- | --- | --- | --- |"]
        lines += [*(row(quantity) for quantity in quantities if quantity.askable), ""]
    return "\n".join(lines)


if __name__ == "__main__":
    Path(__file__).with_name("catalogue.md").write_text(page(), "utf-8")
