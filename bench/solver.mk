# The merge game's benchmarks. docs/measurements.md says how to read them.

SEED ?= 1
# The article's chart is drawn from `OUT=bench/results/solver.json`.
OUT ?= target/solver.json
# A pattern for "engine mode". `ONLY='ours|box2d3'` leaves out the slow ones.
ONLY ?= .

.PHONY: solver-module bench bench-frame soak

# What bench/solver.mjs loads.
solver-module: rust
	cargo build --locked --release -p accretion-game --example solver_bench \
		--config game/wasm.toml --target-dir target/wasm

bench: solver-module
	npm install --prefix bench/peers --no-package-lock --no-audit --no-fund
	node bench/peers/scenes.mjs $(SEED) target/scenes
	node bench/peers/bench.mjs --with bench/solver.mjs --only '$(ONLY)' --runs 5 \
		--scenes target/scenes --out $(OUT)
	node bench/ratios.mjs $(OUT)
	node bench/scaling.mjs target/scenes/pile300.json

bench-frame: site tools
	node bench/frame.mjs

soak: rust builder site tools
	cargo test --locked -p accretion-game --test accretion -- --ignored --nocapture --test-threads 1
	cargo test --locked -p accretion-game --lib versus -- --ignored --nocapture
	SOAK=1 node --test tests/browser/devastation-friends.test.mjs
