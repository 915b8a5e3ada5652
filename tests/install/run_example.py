"""Checks one built example: run_example.py window|picture PROGRAM [ARGUMENT...]"""
import sys
from pathlib import Path

from programs import assert_plays, assert_saves_lit_picture

check = {"window": assert_plays, "picture": assert_saves_lit_picture}[sys.argv[1]]
check(Path(sys.argv[2]).resolve(), *sys.argv[3:])
