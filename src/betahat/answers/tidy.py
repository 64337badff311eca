"""Undo what Word, LaTeX, Markdown and consoles do to text, so that the readers see one plain notation."""

import re
import unicodedata

from betahat.values.errors import UnreadableError

_RAISED = str.maketrans("⁰¹²³⁴⁵⁶⁷⁸⁹⁻⁺", "0123456789-+")
_PUNCTUATION = str.maketrans(
    {
        **dict.fromkeys("−–—‐‑‒﹣", "-"),
        **dict.fromkeys("×·∙⋅∗•", "*"),
        **dict.fromkeys("“”„«»", '"'),
        **dict.fromkeys("‘’", "'"),
        **dict.fromkeys("\u0302\u0304\u0305\u200b\u200c\u200d\u2060\ufeff\u00ad"),
        **{"÷": "/", "⁄": "/", "∕": "/", "ŷ": "y", "Ŷ": "Y", "ȳ": "y", "【": "[", "】": "]", "。": ".", "、": ", "},
        **{
            "≤": "<",
            "⩽": "<",
            "≪": "<",
            "≥": ">",
            "≈": "=",
            "≅": "=",
            "≃": "=",
            "→": " = ",
            "⇒": " = ",
            "√": "sqrt",
            "٫": ",",
        },
    }
)
_SPELLED_AS = {
    "*": "times cdot ast", "/": "div", "±": "pm", "=": "approx simeq Rightarrow implies", "~": "sim",
    "<": "lt le leq ll", ">": "gt ge geq", "≠": "ne neq", "β": "beta", "α": "alpha", "σ": "sigma", "μ": "mu",
    "ε": "epsilon varepsilon", "log": "log", "ln": "ln", "exp": "exp", "sqrt": "sqrt", " ": "quad qquad",
    " to ": "to", " in ": "in",
}  # fmt: skip
_COMMANDS = {command: text for text, commands in _SPELLED_AS.items() for command in commands.split()}
_CONSOLE = [
    (r"(?m)^ *(?:```|~~~).*$", ""),
    (r"(?m)^ *(?:##|#>) ?", ""),
    (r"(?m)^ *(?:>>>|In ?\[\d*\]:|> (?=.*\n *\S)).*$", ""),
    (r"(?m)^ *(?:Out ?\[\d+\]:|\[\d+\](?= )|\[\d*,\])", ""),
    (r"(?:Name: .*)?,? ?dtype[:=] ?\w+", ""),
    (r"\b(?:np|numpy)\.(True|False)_", r"\1"),
    (r"\b(?:(?:np|numpy)\.)?(?:float|int)(?:32|64)\(([^()]*)\)", r"\1"),
    (r"\b(?:(?:np\.)?array|c)\(", "("),
    (r"(?m)(?<=\S) +(?:#|//) (?!\d).*$", ""),
]
_NOTATION = [
    (r"~~[^~\n]+~~", ""),
    (r"(?<![\w)*])(\*\*|__|\*|_)(?=[^\s*])([^\n]{1,300}?)(?<=[^\s*])\1(?![\w(*])", r"\2"),
    (r"(?m)(?<=\d) *\*{2,3} *$|^(?!.*\d ?[-+*/] ).*\d *\* *$", lambda starred: starred[0].rstrip("* ")),
    (r"`|\"|\.{3,}", ""),
    (r"\*\*", "^"),
    (r"(?<![^\s=]),(?=\d)(?<!\d ,)", "0,"),
    (r"(?<=\d) : (?=[\d.,]+ ?=)", " / "),
    (r"(?<![\d.])(?:2[.,]5|5) ?% ?[:=](.*?)\b9[57](?:[.,]5)? ?% ?[:=]", r"lower \1 upper"),
    (r"^% ?([\d.,]*\d)", r"\1%"),
    (r"\+ ?/ ?-|(?<=[\d)] )\+-(?= )|(?<=\d)\+-(?=[\d.])|\bplus or minus\b|\bplus/minus\b", "±"),
    (r"=>|-+>|<-(?= )|~=|=~|==", "="),
    (r"<=|<<+|= ?<", "<"),
    (r">=|>>+", ">"),
    (
        r"(?<=\d) ?[xX*] ?10(?: ?\^ ?(?:\( ?([-+]? ?\d{1,3}) ?\)|([-+]? ?\d{1,3})(?![\d.]\d))|(-\d{1,3})(?![\d.]\d))",
        lambda m: "e" + (m[1] or m[2] or m[3]).replace(" ", ""),
    ),
    (r"(?<=\d) ?[eE] ?([-+]) ?(?=\d{1,3}\b(?![.,]\d))", r"e\1"),
    (r"(?i)\b(?:negative|minus) (?=[$€£]?\.?\d)", "-"),
    (r"(?<=\d)'(?=\d{3}\b)", ""),
    (r"(?<![\w)] )(?<![\w)])~ ?", ""),
]


def tidy(text: str) -> str:
    if re.search(r"`\{?(?:r|python)\}? [^`]+`", text):
        raise UnreadableError("This is code that was never run. Write its result instead.")
    if not text.isascii():
        text = _unicode(text)
    if "\\" in text or "$" in text or "{" in text:
        text = _latex(text)
    for pattern, replacement in (*_CONSOLE, *_NOTATION):
        text = re.sub(pattern, replacement, text)  # type: ignore[call-overload]
    return "\n".join(line.rstrip() for line in text.split("\n") if line.strip())


def _unicode(text: str) -> str:
    text = re.sub(r"[⁻⁺]?[⁰¹²³⁴⁵⁶⁷⁸⁹]+", lambda raised: "^" + raised[0].translate(_RAISED), text)
    text = re.sub(r"(\d*) ?([¼½¾⅐-⅞])", lambda mixed: f"({mixed[1] or 0}+{mixed[2]})", text)
    text = re.sub(r"(?<=\d)[\u2009\u202f](?=\d{3}\b)", "", text.replace("，", ", ").replace(" — ", "; "))
    text = re.sub(r"(?<![\d.,])(\d+)·(?=\d{2,}(?![\d.,]))", r"\1.", text)
    text = unicodedata.normalize("NFKC", text).translate(_PUNCTUATION)
    text = re.sub(r"\d", lambda digit: str(unicodedata.decimal(digit[0])), text)
    return re.sub(r"sqrt ?([\d.]+)", r"sqrt(\1)", text)


def _latex(text: str) -> str:
    # Dollars delimit mathematics only as a tight pair, so "$20 to $30" stays money.
    text = re.sub(r"(?<!\\)\$(?=\S)([^$]*[^\s$\\])\$(?![\d.]?\d)", r"\1", text.replace("$$", ""))
    text = re.sub(r"(?<!\\)\$ ([^$]*[\\=^][^$]*) \$(?!\d)", r"\1", text)
    text = re.sub(r"\\(?:begin|end)\{\w+\*?\}|\\[()\[\]!]|&(?= ?[-+=])", "", text.replace("\\\\", "\n"))
    text = re.sub(r"(?<=\d)\\,(?=\d{3}\b)", "", text.replace("{,}", ","))
    text = re.sub(r"\\([%$_{}])", r"\1", re.sub(r"\\[,;: ]", " ", text))
    text = re.sub(r"(\\[A-Za-z]+)(?=\\)", r"\1 ", text)
    for _ in range(12):
        before = text
        text = re.sub(r"\\[dt]?frac ?\{([^{}]*)\} ?\{([^{}]*)\}", r"((\1)/(\2))", text)
        text = re.sub(r"(\\sqrt|\^) ?\{([^{}]*)\}", r"\1(\2)", text)
        text = re.sub(
            r"\\(?![dt]?frac|sqrt)(?:text\w*|math\w+|operatorname"
            r"|boxed|(?:wide)?hat|bar|overline|underline) ?\{([^{}]*)\}",
            r"\1",
            text,
        )
        text = re.sub(r"_\{([^{}]*)\}", r"_\1", text)
        if text == before:
            break
    text = re.sub(
        r"\\([A-Za-z]+)", lambda command: _COMMANDS.get(command[1], "?" if "frac" in command[1] else ""), text
    )
    return re.sub(r"\^\((\d)\)", r"^\1", text).replace("{", "(").replace("}", ")")
