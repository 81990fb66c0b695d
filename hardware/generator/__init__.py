"""Internal: makes the generated files of hardware/. Run it with `make hardware`."""
