"""Turn German and English text into a taxonomy in which every is-a link shows its proof."""
