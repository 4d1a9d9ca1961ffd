"""Buttons, sliders and fields. A scene declares them afresh for every frame."""
