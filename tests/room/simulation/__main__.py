import sys
from pkgutil import resolve_name

from tests.room.simulation import simulate

print(simulate(resolve_name(sys.argv[1]), int(sys.argv[2])) or "it holds")
