"""Has the scene examples of every page of the manual loaded: examples.py ROOT COMMAND..."""
import subprocess
import sys
from pathlib import Path

root = Path(sys.argv[1])
pages = [page.relative_to(root) for page in (*root.glob("*.md"), *root.glob("docs/**/*.md"))]
sys.exit(subprocess.call([*sys.argv[2:], *sorted(pages)]))
