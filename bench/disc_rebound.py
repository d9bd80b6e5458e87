"""Times REBOUND on a disc that bench/disc.mjs sends as JSON, and prints the result as JSON."""

import json
import sys
import time

import rebound

# Wide enough for the whole disc, which ends at radius 340.
BOX = 700.0

disc = json.load(sys.stdin)
simulation = rebound.Simulation()
simulation.integrator = "leapfrog"
simulation.dt = 1.0
simulation.root_size = BOX
simulation.boundary = "open"
simulation.collision = "tree"
simulation.collision_resolve = "merge"
# Only the star attracts, as in the classic model.
simulation.add(m=disc["star"])
simulation.N_active = 1
for x, y, vx, vy, radius in disc["bodies"]:
    simulation.add(m=1e-12, x=x, y=y, vx=vx, vy=vy, r=radius)

simulation.steps(1)
start = time.process_time()
simulation.steps(disc["steps"])
milliseconds = 1000 * (time.process_time() - start) / disc["steps"]
result = {"version": rebound.__version__, "milliseconds": milliseconds, "bodies": simulation.N - 1}
json.dump(result, sys.stdout)
