"""Turn German and English text into a taxonomy in which every is-a link shows its proof."""

import lazy_loader

# The names are listed in __init__.pyi. Each loads on first use, so that `subo --help` stays quick.
__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
