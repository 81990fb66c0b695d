"""The rules: no clock, no pixels, no words, no hardware."""
