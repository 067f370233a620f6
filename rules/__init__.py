"""The shipped rules, axioms and word sets."""
