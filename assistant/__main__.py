import sys
from pathlib import Path

from assistant.cli import main

# Python puts the working folder first, where a user's own eval.py would hide our package.
if sys.path[0] == str(Path.cwd()):
    sys.path.append(sys.path.pop(0))

main()
