"""Checks that each link in the manual leads to a file, and to a heading if it names one: links.py ROOT"""
import re
import sys
from pathlib import Path


def prose_of(page: Path) -> str:
    return re.sub(r"^```.*?^```", "", page.read_text(), flags=re.MULTILINE | re.DOTALL)


def anchors_in(page: Path) -> set[str]:
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.*)", prose_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def leads_somewhere(page: Path, link: str) -> bool:
    path, _, anchor = link.partition("#")
    target = page.parent / path if path else page
    return target.exists() and (not anchor or anchor in anchors_in(target))


root = Path(sys.argv[1])
broken = [f"{page.relative_to(root)}: {link} leads nowhere"
          for page in (*root.glob("*.md"), *root.glob("docs/*.md"))
          for link in re.findall(r"\]\(([^):]+)\)", prose_of(page))
          if not leads_somewhere(page, link)]
sys.exit("\n".join(broken) or 0)
