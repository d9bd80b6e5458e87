// A room like Devastation's, written for Colyseus. It has the same rates, holes and planets, and like
// ours it tells of a planet only when its course changes. It has less to do: there are no bosses,
// and planets pass through one another.
//
// It seats as many players as its argument says, prints their URLs and an empty line, and then
// answers each line of input with its count of ticks.

import { createInterface } from "node:readline";
import { Room, Server, matchMaker } from "@colyseus/core";
import { schema, t } from "@colyseus/schema";
import { WebSocketTransport } from "@colyseus/ws-transport";

const [WIDTH, HEIGHT, PLANETS, SEATS] = [1760, 990, 30, 4];
const [TICK, STEPS_PER_TICK, STEP, ON_TIME] = [50, 3, 1 / 60, 25];
const [FIRST_RADIUS, LARGEST_RADIUS, SPEED, PULL_RANGE, PULL_SPEED] = [28, 125, 625, 55, 330];

const course = () => ({ x: t.int16(), y: t.int16(), across: t.int16(), down: t.int16(), radius: t.int16() });
const Hole = schema({ ...course(), score: t.uint16() }, "Hole");
const Planet = schema({ ...course(), since: t.uint16() }, "Planet");
const State = schema({ step: t.uint16(), holes: t.map(Hole), planets: t.map(Planet) }, "State");

const ticks = { all: 0, onTime: 0 };
const between = (least, most) => least + Math.random() * (most - least);
const clamp = (value, least, most) => Math.min(Math.max(value, least), most);
const distance = (a, b) => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
const unzigzag = (byte) => (byte >> 1) ^ -(byte & 1);
const anywhere = () => ({ x: between(0, WIDTH), y: between(0, HEIGHT) });

// The rules run on plain objects, which are quicker. The state is written once a tick.
function publish({ x, y, across, down, radius, shared }) {
  shared.x = Math.round(x * 8);
  shared.y = Math.round(y * 8);
  shared.across = Math.round(across * 8);
  shared.down = Math.round(down * 8);
  shared.radius = Math.round(radius * 8);
}

class Arena extends Room {
  maxClients = SEATS;
  seatReservationTimeout = 60;
  // A patch goes out as each tick ends, as ours does, and not on a timer of its own.
  patchRate = null;
  state = new State();
  holes = [];
  planets = [];
  planetsSoFar = 0;

  onCreate() {
    this.onMessageBytes(0, (client, bytes) => {
      if (!this.due) this.start();
      client.userData.steerX = unzigzag(bytes[bytes.length - 2]) / 63;
      client.userData.steerY = unzigzag(bytes[bytes.length - 1]) / 63;
    });
  }

  onJoin(client) {
    const still = { across: 0, down: 0, steerX: 0, steerY: 0 };
    client.userData = { ...anywhere(), ...still, radius: FIRST_RADIUS, score: 0, shared: new Hole() };
    this.state.holes.set(client.sessionId, client.userData.shared);
    this.holes.push(client.userData);
  }

  start() {
    this.due = performance.now() + TICK;
    this.setTimestep(() => this.tick(), TICK);
  }

  tick() {
    const start = performance.now();
    for (let step = 0; step < STEPS_PER_TICK; step++) this.step();
    this.state.step += STEPS_PER_TICK;
    this.replacePlanets();
    for (const hole of this.holes) {
      publish(hole);
      hole.shared.score = hole.score;
    }
    for (const planet of this.planets) {
      if (!planet.astray) continue;
      publish(planet);
      planet.shared.since = this.state.step;
      planet.astray = false;
    }
    this.broadcastPatch();

    // Node's intervals drift, which is forgiven: a tick is due a tick after the last one began.
    ticks.all += 1;
    if (performance.now() - this.due <= ON_TIME) ticks.onTime += 1;
    this.due = start + TICK;
  }

  step() {
    for (const planet of this.planets) {
      planet.x += planet.across * STEP;
      planet.y += planet.down * STEP;
    }
    for (const hole of this.holes) {
      hole.across += (hole.steerX * SPEED - hole.across) * 0.55;
      hole.down += (hole.steerY * SPEED - hole.down) * 0.55;
      hole.x = clamp(hole.x + hole.across * STEP, hole.radius, WIDTH - hole.radius);
      hole.y = clamp(hole.y + hole.down * STEP, hole.radius, HEIGHT - hole.radius);
      for (const planet of this.planets) meet(hole, planet);
      for (const prey of this.holes) {
        if (hole.radius < 1.12 * prey.radius || distance(hole, prey) >= hole.radius) continue;
        eat(hole, prey);
        revive(prey);
      }
    }
  }

  replacePlanets() {
    this.planets = this.planets.filter((planet) => {
      const stays = !planet.eaten && Math.abs(planet.x / WIDTH - 0.5) < 0.6 && Math.abs(planet.y / HEIGHT - 0.5) < 0.6;
      if (!stays) this.state.planets.delete(planet.id);
      return stays;
    });
    while (this.planets.length < PLANETS) {
      const [id, shared] = [String(this.planetsSoFar++), new Planet()];
      const radius = Math.random() < 0.9 ? between(8, 26) : between(40, 90);
      const velocity = { across: between(-90, 90), down: between(-90, 90) };
      this.planets.push({ id, ...anywhere(), ...velocity, radius, astray: true, eaten: false, shared });
      this.state.planets.set(id, shared);
    }
  }
}

function meet(hole, planet) {
  const apart = distance(hole, planet);
  const gap = apart - hole.radius - planet.radius;
  if (gap > PULL_RANGE || planet.eaten) return;
  if (gap < -0.4 * Math.min(hole.radius, planet.radius)) {
    planet.eaten = planet.radius <= hole.radius;
    if (planet.eaten) eat(hole, planet);
    else revive(hole);
  } else if (planet.radius < hole.radius / 2) {
    const share = ((1 - gap / PULL_RANGE) * PULL_SPEED * STEP) / apart;
    planet.x += (hole.x - planet.x) * share;
    planet.y += (hole.y - planet.y) * share;
    planet.astray = true;
  }
}

function eat(hole, prey) {
  hole.score += 1;
  const slims = hole.radius > 80 && prey.radius < hole.radius / 2;
  hole.radius = slims ? hole.radius * 0.98 : Math.min(Math.hypot(hole.radius, prey.radius), LARGEST_RADIUS);
}

function revive(hole) {
  Object.assign(hole, anywhere(), { radius: FIRST_RADIUS });
}

const transport = new WebSocketTransport({ pingInterval: 0 });
const server = new Server({ transport, greet: false });
server.define("arena", Arena);
await server.listen(0, "127.0.0.1");

for (let seated = 0; seated < Number(process.argv[2]); seated += SEATS) {
  const room = await matchMaker.createRoom("arena", {});
  for (let seat = 0; seat < SEATS; seat++) {
    const { processId, roomId, sessionId } = await matchMaker.reserveSeatFor(room, {});
    console.log(`ws://127.0.0.1:${transport.server.address().port}/${processId}/${roomId}?sessionId=${sessionId}`);
  }
}
console.log();
createInterface({ input: process.stdin })
  .on("line", () => console.log(JSON.stringify(ticks)))
  .on("close", () => process.exit());
