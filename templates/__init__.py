"""Jinja templates: the layout of generated text, and no equations."""
