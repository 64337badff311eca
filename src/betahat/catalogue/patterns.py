"""The faults that a residual plot can show, as the options of a question."""

PATTERNS = {
    "curve": "A curve: the relationship is not linear",
    "funnel": "A funnel: the error variance is not constant",
    "tracking": "Tracking: neighbouring errors are correlated",
    "outlier": "An outlier",
    "high leverage": "A point of high leverage",
    "none": "No clear fault",
}
