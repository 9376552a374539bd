"""Users' files to validated SI values, and back."""
