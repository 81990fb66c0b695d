"""The modules that the firmware finds in place of the ESP32's own.

Each offers only names that the ESP32's has; its helpers start with an underscore.
"""
