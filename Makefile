# `make` writes the site to dist/. Every target sets up what it needs.

# Where scripts/setup-rust puts a toolchain when rustup cannot supply the wasm target.
export PATH := $(CURDIR)/.toolchain/bin:$(PATH)

BUILDER := target/release/accretion-site
# The commit of the last release.
RELEASE := 8f11c90
WASM := --target wasm32-unknown-unknown

.PHONY: site builder serve rooms puzzles test lint test-native test-browser test-api test-install test-nginx record-release bench-build bench-make rust tools

site: $(BUILDER)
	$(BUILDER) build

# A build reads content/ and templates/ from this folder, so only code calls for a new builder.
CODE := Cargo.toml Cargo.lock bench/results/solver.json \
	$(shell find game rooms/src rooms/Cargo.toml site-builder templates/scripts tests/fixtures/site-releases -type f -not -path '?*/tests/*')

$(BUILDER): $(CODE)
	$(MAKE) builder
	@touch $@

# This also brings the files that are built into it up to date.
builder: rust
	cargo build --release --locked

# `make serve LAN=1` lets other devices on the network join in.
serve: builder
	$(BUILDER) serve $(if $(LAN),--lan)

# The stand-alone room server, fully optimised, as target/server/accretion-rooms.
rooms: rust
	cargo build --locked --profile server -p accretion-rooms

test: lint test-native test-browser

lint: rust tools
	cargo fmt --all --check
	cargo clippy --locked --release --workspace --all-targets --all-features -- -D warnings
	cargo clippy --locked -p accretion-game $(WASM) -- -D warnings
	npx eslint --max-warnings 0
	npx tsc
	npx tsc --project templates/scripts/worker
	npx tsc --project bench

# The builder is tested in release, where its dependencies are already compiled.
test-native: rust
	cargo test --locked -p accretion-game
	cargo test --locked --release -p accretion-site
	cargo test --locked --release -p accretion-rooms

test-browser: builder site solver-module tools
	node --test --test-concurrency=2 tests/browser/*.test.mjs

test-api: rust
	scripts/test-api $(RELEASE)

test-install: site tools
	scripts/test-install

test-nginx: PATH := $(PATH):/usr/sbin
test-nginx: builder
	@scripts/setup-tools nginx openssl
	cargo build --locked --release -p accretion-rooms
	node --test tests/hosts/*.test.mjs

# Adds what `init` now writes to the released files, which later builders recognise and test.
RELEASES := tests/fixtures/site-releases
record-release: builder
	$(BUILDER) init $(RELEASES)/$$(printf %02d $$(($$(ls $(RELEASES) | wc -l) + 1)))

# Looks for new puzzles. docs/puzzles.md says how.
RULES ?= classic
KIND ?= make
FROM ?= 0
SEEDS ?= 1000
puzzles: rust
	cargo run --locked -p accretion-game --example puzzle_search -- \
		$(RULES) $(KIND) $(FROM) $(SEEDS) target/puzzles

bench-build: builder
	@scripts/setup-tools time
	@scripts/setup-peer hugo 0.162 HUGO
	node bench/build.mjs $(PARTS)

bench-make: rust
	@scripts/setup-tools time
	bench/make.sh $(RELEASE)

rust:
	@scripts/setup-rust

tools:
	@scripts/setup-tools

include bench/*.mk
