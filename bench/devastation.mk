.PHONY: bench-devastation

# `OTHER=folder` measures another build of the site beside this one.
bench-devastation: site tools
	node bench/devastation.mjs $(OTHER)
