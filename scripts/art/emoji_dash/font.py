"""The few characters of Inter that the screens need.

Inter's licence reserves no font name, so a subset may keep it.
"""

import subprocess
import sys
from pathlib import Path

FONT = Path("/usr/share/fonts/opentype/inter/Inter-SemiBold.otf")
# Printable ASCII, the middle dot and the multiplication sign.
CHARACTERS = "20-7e,b7,d7"


def save(path: Path) -> None:
    if not FONT.exists():
        raise SystemExit(f"{FONT} was not found: install fonts-inter")
    options = [f"--unicodes={CHARACTERS}", "--layout-features=", "--no-hinting", "--desubroutinize"]
    subset = [sys.executable, "-m", "fontTools.subset", str(FONT), f"--output-file={path}"]
    subprocess.run([*subset, *options, "--name-IDs=0,1,2,13,14"], check=True)
