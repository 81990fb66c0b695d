"""Fonts and pictures, in modules that can be let go apart.

A font is its height, the width of every code, where each glyph starts, and the pixels.
A picture is its pixels, width, height and format, as `FrameBuffer.blit` takes them.
"""
