"""How many words OCR reads from pictures of the manuals' pages, and how long a page takes.

Each page is drawn at 200 dots to the inch, turned by up to two degrees, given noise, and saved as a JPEG.
"""

import io
import random
import time
from collections import Counter

import numpy as np
import pypdfium2
from PIL import Image

from haystack_integrations.components.craig._readers.formats import read

from .__main__ import GROUPS, manual
from .truth import words

_MANUALS = {"English": ("install-en", "fhs"), "German": ("faq-de", "developers-reference-de")}
_PAGES = 5  # of each


def _words(data: bytes) -> Counter[str]:
    return Counter(words(" ".join(block.text for block in read(data, ".pdf").blocks)))


def _both_ways(source: pypdfium2.PdfDocument, index: int, chance: random.Random) -> tuple[bytes, bytes]:
    (single := pypdfium2.PdfDocument.new()).import_pages(source, [index])
    single.save(typed := io.BytesIO())
    picture = source[index].render(scale=200 / 72, grayscale=True).to_pil()
    picture = picture.rotate(chance.uniform(-2, 2), Image.Resampling.BICUBIC, fillcolor=255)
    noisy = np.asarray(picture) + np.random.default_rng(index).normal(-10, 10, picture.size[::-1])
    Image.fromarray(noisy.clip(0, 255).astype(np.uint8)).save(scan := io.BytesIO(), "pdf", resolution=200)
    return typed.getvalue(), scan.getvalue()


def main() -> None:
    chance = random.Random(0)
    for language, names in _MANUALS.items():
        total, found, seconds = 0, 0, [0.0, 0.0]
        for name in names:
            source = pypdfium2.PdfDocument(manual(name, *GROUPS["developed on"][name])[0])
            for index in chance.sample(range(12, len(source) - 5), _PAGES):
                both = []
                for place, data in enumerate(_both_ways(source, index, chance)):
                    start = time.perf_counter()
                    both.append(_words(data))
                    seconds[place] += time.perf_counter() - start
                total, found = total + both[0].total(), found + (both[0] & both[1]).total()
        pace = f"{seconds[1] / _PAGES / len(names):.1f} s a page, {seconds[1] / seconds[0]:.0f} times a typed one"
        print(f"{language}: {found / total:.2%} of {total:,} words, {pace}", flush=True)


if __name__ == "__main__":
    main()
