"""Set up .venv with nothing but Python and pip, then run betahat or its checks in it.

python run.py demo      any betahat command
python run.py test      ruff, mypy and the tests; further arguments go to pytest
"""

import importlib.util
import os
import subprocess
import sys
import venv
from pathlib import Path

HERE = Path(__file__).resolve().parent
ENVIRONMENT = HERE / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def set_up(extras):
    stamp = ENVIRONMENT / f"installed{extras}"
    wanted = (HERE / "pyproject.toml").read_text("utf-8")
    if stamp.exists() and stamp.read_text("utf-8") == wanted:
        return
    print("Setting up .venv. This takes a minute, once.", file=sys.stderr)
    # Debian's Python comes without ensurepip; the system's pip then fills the environment.
    has_own_pip = importlib.util.find_spec("ensurepip") is not None
    venv.create(ENVIRONMENT, with_pip=has_own_pip)
    pip = [PYTHON, "-m", "pip"] if has_own_pip else [sys.executable, "-m", "pip", "--python", PYTHON]
    subprocess.run([*pip, "install", "--quiet", "--editable", f"{HERE}{extras}"], check=True)
    stamp.write_text(wanted, "utf-8")


def main(arguments):
    if arguments[:1] != ["test"]:
        set_up("")
        return subprocess.call([PYTHON, "-m", "betahat", *arguments])
    set_up("[dev]")
    checks = (
        ["ruff", "check"],
        ["ruff", "format", "--check"],
        ["mypy"],
        ["pytest", "-n", "auto", "--dist", "loadgroup", *arguments[1:]],
    )
    return max(subprocess.call([PYTHON, "-m", *check], cwd=HERE) for check in checks)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
