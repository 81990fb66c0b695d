# Included by the root Makefile. The system packages needed are in hardware/generator/README.md.

HARDWARE_PACKAGES := .venv/hardware-packages
HARDWARE_PYTHON = PYTHONPATH=hardware $(PYTHON)

.PHONY: hardware hardware-check hardware-lint

$(HARDWARE_PACKAGES): hardware/requirements.txt | setup
	$(PYTHON) -m pip install --quiet --requirement $<
	touch $@

hardware: $(HARDWARE_PACKAGES) ## Regenerate the circuit board, the case and their pictures
	$(HARDWARE_PYTHON) -m generator $(STEPS)

hardware-check: $(HARDWARE_PACKAGES) ## Check the circuit board and the case with KiCad and OpenSCAD
	$(HARDWARE_PYTHON) -m pytest hardware/checks

hardware-lint: $(HARDWARE_PACKAGES) ## Check the types of the hardware generator
	$(PYTHON) -m mypy --config-file hardware/mypy.ini hardware/generator
