from pathlib import Path

from roadhold.derive.codegen.user_law import check_law

HERE = Path(__file__).parent


def test_generated_code_matches_the_equations():
    check_law(HERE / "dugoff.py", HERE / "laws")
