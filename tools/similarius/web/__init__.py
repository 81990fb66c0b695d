"""The browser page: the firmware on MicroPython's WebAssembly build. See docs/browser.md."""
