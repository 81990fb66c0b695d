"""The drivers: the only importers of machine, esp32, time, os and ssd1306."""
