# The room server's long runs. Neither is part of `make test`.

# Colyseus asks for Node.js 22 or later.
COLYSEUS_NODE ?= target/nodejs/bin/node
# bench/rooms.mjs lists them.
OPTIONS ?=
FUZZ_SECONDS ?= 60
CARGO_FUZZ := target/tools/bin/cargo-fuzz

.PHONY: bench-rooms fuzz

bench-rooms: rust
	@scripts/setup-peer nodejs 22 COLYSEUS_NODE
	cargo build --locked --profile server -p accretion-rooms --features bench
	npm install --prefix bench/colyseus --no-package-lock --no-audit --no-fund
	node bench/rooms.mjs --node $(COLYSEUS_NODE) $(OPTIONS)

# The code has nothing unsafe for a sanitizer to find, and without one stable Rust will do.
fuzz: rust $(CARGO_FUZZ)
	for end in room page; do \
		$(CARGO_FUZZ) run --fuzz-dir rooms/fuzz --target-dir target/fuzz --sanitizer none $$end -- \
			-max_total_time=$(FUZZ_SECONDS) -max_len=2048 -len_control=0 -timeout=10 || exit; \
	done

$(CARGO_FUZZ):
	cargo install --locked --debug --root target/tools cargo-fuzz --version 0.13.2
