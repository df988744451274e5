"""Checks every #include against the table of layers in docs/development.md."""

import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ROW = re.compile(r"^\| `((?:core|app)/\w+|widgets|resources)` \|.*\|(.*)\|$", re.MULTILINE)
INCLUDE = re.compile(r'^#include [<"](.+)[>"]', re.MULTILINE)
LIBRARY_HEADERS = {
    "libtorch": re.compile(r"(torch|ATen|c10)/"),
    "Qt": re.compile(r"Q[A-Z]\w+$|Qt\w+"),
    "OpenCV": re.compile(r"opencv2/"),
    "Qt Widgets": re.compile(
        r"Q(Application|Widget|Dialog|Label|(Box|[HV]Box|Grid|Form)Layout|\w+Button|\w+Box)$|qcustomplot"
    ),
}


def read_layers(manual: str) -> dict[str, set[str]]:
    """Returns what each directory may include. All but libtorch is inherited from the directories that it lists."""
    layers: dict[str, set[str]] = {}
    for directory, cell in ROW.findall(manual):
        allowed = {directory}
        for entry in filter(None, (part.strip() for part in cell.split(","))):
            if entry in LIBRARY_HEADERS:
                allowed.add(entry)
                continue
            # Only earlier rows can be named, so the table has no cycle.
            earlier = [name for name in layers if name.split("/")[-1] == entry.strip("`")]
            if not earlier:
                raise ValueError(f"The row of {directory} names {entry}, which is not an earlier row")
            allowed |= layers[earlier[0]] - {"libtorch"}
        layers[directory] = allowed
    return layers


def find_violations(layers: dict[str, set[str]]) -> list[str]:
    violations = []
    sources = [
        path for top in ("core", "app", "widgets") for path in (ROOT / top).rglob("*") if path.suffix in {".h", ".cpp"}
    ]
    for path in sorted(sources):
        name = path.relative_to(ROOT)
        directory = str(name.parent)
        if directory == "app":  # main.cpp
            continue
        if directory not in layers or not (path.parent / "CMakeLists.txt").exists():
            violations.append(f"{name}: {directory} needs a row in the table and a CMakeLists.txt")
            continue
        for header in INCLUDE.findall(path.read_text()):
            required = {library for library, pattern in LIBRARY_HEADERS.items() if pattern.match(header)}
            if (ROOT / header).is_file():
                required.add(str(Path(header).parent))
            violations += [f"{name}: {header} needs {missing}" for missing in sorted(required - layers[directory])]
    return violations


if __name__ == "__main__":
    sys.exit("\n".join(find_violations(read_layers((ROOT / "docs/development.md").read_text()))) or None)
