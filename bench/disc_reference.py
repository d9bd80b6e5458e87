"""Prints tests/fixtures/disc/rebound.csv: a few-body run as REBOUND integrates it.

Each row is a body: its mass, its start, its end by leapfrog at dt = 1, and its end by IAS15, which
is exact to rounding. As in the disc, the star stays put, and only bodies of mass 8 or more attract.
"""

import math
from typing import Any

import rebound

STAR = 20.0
G = 0.0005
STEPS = 8000
LEAST_ATTRACTOR = 8
# Mass, distance, bearing in radians, and speed as a share of the circular one. Heaviest first.
# They keep clear of each other, as REBOUND is not told their radii.
BODIES = [
    (100, 190.0, 0.0, 1.0),
    (40, 115.0, 2.0, 0.98),
    (25, 295.0, 1.0, 1.01),
    (2, 192.0, 1.1, 1.0),
    (1, 75.0, 5.0, 0.97),
]


def pull_of_star(pointer: Any) -> None:
    for body in pointer.contents.particles:
        scale = -STAR / math.hypot(body.x, body.y) ** 3
        body.ax += scale * body.x
        body.ay += scale * body.y


def states(integrator: str, steps: int) -> list[list[float]]:
    simulation = rebound.Simulation()
    simulation.G = G
    simulation.integrator = integrator
    simulation.dt = 1.0
    for mass, distance, bearing, share in BODIES:
        speed, cos, sin = share * math.sqrt(STAR / distance), math.cos(bearing), math.sin(bearing)
        simulation.add(m=mass, x=distance * cos, y=distance * sin, vx=-speed * sin, vy=speed * cos)
    simulation.N_active = sum(body[0] >= LEAST_ATTRACTOR for body in BODIES)
    simulation.testparticle_type = 1
    simulation.additional_forces = pull_of_star
    simulation.integrate(steps)
    return [[body.x, body.y, body.vx, body.vy] for body in simulation.particles]


print(f"# REBOUND {rebound.__version__}, GM = {STAR}, G = {G}, {STEPS} steps")
runs = states("leapfrog", 0), states("leapfrog", STEPS), states("ias15", STEPS)
for body, start, leapfrog, exact in zip(BODIES, *runs):
    print(",".join(map(repr, [body[0], *start, *leapfrog, *exact])))
