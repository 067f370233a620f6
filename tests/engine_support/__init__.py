"""Hand-made sentences, random rules and naive matchers for the tests of the rule language."""
