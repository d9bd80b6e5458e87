# `make` writes the site to dist/. Every target sets up what it needs.

# Where scripts/setup-rust puts a toolchain when rustup cannot supply the wasm target.
export PATH := $(CURDIR)/.toolchain/bin:$(PATH)

BUILDER := target/release/accretion-site
WASM := --target wasm32-unknown-unknown

.PHONY: site builder serve test lint test-native test-browser test-install test-nginx bench-build rust tools

site: builder solver-module
	$(BUILDER) build

builder: rust
	cargo build --release --locked

serve: builder
	$(BUILDER) serve

test: lint test-native test-browser

lint: rust tools
	cargo fmt --all --check
	cargo clippy --locked --release --workspace --all-targets -- -D warnings
	cargo clippy --locked -p accretion-game $(WASM) -- -D warnings
	npx eslint --max-warnings 0
	npx tsc
	npx tsc --project templates/scripts/worker
	npx tsc --project bench

# The builder is tested in release, where its dependencies are already compiled.
test-native: rust
	cargo test --locked -p accretion-game
	cargo test --locked --release -p accretion-site

test-browser: site tools
	node --test --test-concurrency=1 tests/browser/*.test.mjs

test-install: site tools
	scripts/test-install

test-nginx: PATH := $(PATH):/usr/sbin
test-nginx: builder
	@scripts/setup-tools nginx
	node --test tests/hosts/nginx.test.mjs

bench-build: builder
	@scripts/setup-tools hugo time
	node bench/build.mjs

rust:
	@scripts/setup-rust

tools:
	@scripts/setup-tools

include bench/*.mk
