"""Counts bytes, and models times and currents. docs/performance.md has the method."""
