"""The cousins' art. One set of shapes becomes the OLED's strokes, the page's SVG, and print."""
