"""Write the files that are made from the code. A test fails while one of them is stale."""

from pathlib import Path

from function.input.model import GROUP
from tools.input_schema import crd, reference
from tools.kinds_page import kinds_page

ROOT = Path(__file__).parent.parent
GENERATED = {
    f"package/input/{GROUP}_inputs.yaml": crd,
    "docs/input-reference.md": reference,
    "docs/kinds.md": kinds_page,
}

if __name__ == "__main__":
    for path, make in GENERATED.items():
        (ROOT / path).write_text(make(), encoding="utf-8")
