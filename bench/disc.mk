# The disc beside REBOUND, which is installed in a Python environment under target/.

REBOUND := target/rebound

.PHONY: bench-disc disc-reference

bench-disc: rust $(REBOUND)/installed
	cargo build --locked --release -p accretion-game --example disc_bench \
		--config game/wasm.toml --target-dir target/wasm
	node bench/disc.mjs bench/results/disc.json

disc-reference: $(REBOUND)/installed
	$(REBOUND)/bin/python bench/disc_reference.py > tests/fixtures/disc/rebound.csv

$(REBOUND)/installed:
	python3 -m venv $(REBOUND)
	$(REBOUND)/bin/pip install --quiet rebound==5.2.5
	touch $@
