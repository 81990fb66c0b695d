"""A bar chart of where the charge goes, as SVG."""

_LABELS_X, _BARS_X, _LONGEST, _ROW = 168, 178, 300, 28


def svg(milliamperes: dict[str, float]) -> str:
    total, scale = sum(milliamperes.values()), _LONGEST / max(milliamperes.values())
    height = 52 + _ROW * len(milliamperes)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" width="560" height="{height}" '
        'font-family="sans-serif" font-size="14" fill="#222">',
        "<!-- Made by `similarius bench` with its chart option. -->",
        f'<rect width="560" height="{height}" fill="#fff"/>',
        f'<text x="12" y="24" font-weight="bold">'
        f"Modelled mean current in play: {total:.1f} mA</text>",
    ]
    for row, (name, current) in enumerate(sorted(milliamperes.items(), key=lambda item: -item[1])):
        y, width = 42 + _ROW * row, max(1.0, current * scale)
        parts += [
            f'<text x="{_LABELS_X}" y="{y + 15}" text-anchor="end">{name}</text>',
            f'<rect x="{_BARS_X}" y="{y}" width="{width:.0f}" height="20" fill="#2f6fb5"/>',
            f'<text x="{_BARS_X + width + 6:.0f}" y="{y + 15}">{current:.2f} mA</text>',
        ]
    return "\n".join([*parts, "</svg>\n"])
