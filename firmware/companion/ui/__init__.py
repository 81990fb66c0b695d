"""Screens, drawing, words and tunes. Nothing here touches the hardware."""
