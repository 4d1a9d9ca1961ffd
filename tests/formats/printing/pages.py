"""Reading printed pages back, with programs that had no part in writing them."""

import pypdfium2
import zxingcpp


def texts(path):
    with pypdfium2.PdfDocument(path.read_bytes()) as document:
        return [" ".join(page.get_textpage().get_text_range().split()) for page in document]


def images(path, dots_an_inch=150):
    with pypdfium2.PdfDocument(path.read_bytes()) as document:
        return [page.render(dots_an_inch / 72).to_pil().convert("L") for page in document]


def scan(image):
    found = zxingcpp.read_barcodes(image, formats=zxingcpp.BarcodeFormat.QRCode)
    return sorted(each.text for each in found)
