"""Small files in every format that subo reads."""

import io
import tarfile
import zipfile
from xml.sax.saxutils import escape

import docx
from fpdf import FPDF


def page(title, text, id=1, namespace=0, extra=""):
    revision = f"<revision><id>99</id><text>{escape(text)}</text></revision>"
    return f"<page>\n<title>{title}</title><ns>{namespace}</ns><id>{id}</id>{extra}{revision}</page>\n"


def dump(*pages):
    return f'<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/">\n{"".join(pages)}</mediawiki>\n'


def tree(*words, comments=""):
    """Words are "id form head", with the MISC column after them if wanted."""
    rows = [[*word.split(), "_"] for word in words]
    return comments + "".join(f"{r[0]}\t{r[1]}\t_\tX\t_\t_\t{r[2]}\tdep\t_\t{r[3]}\n" for r in rows) + "\n"


def word_file(fill):
    document = docx.Document()
    fill(document)
    document.save(file := io.BytesIO())
    return file.getvalue()


def pdf(*pages, header=None, password=None):
    """Pages are lists of lines: "" is a gap, "# " begins a heading, and "|" the second column."""
    document = FPDF()
    if password:
        document.set_encryption(owner_password="owner", user_password=password)
    for number, lines in enumerate(pages, 1):
        document.add_page()
        document.set_font("Helvetica", size=11)
        if header:
            document.text(20, 12, header)
            document.text(100, 285, f"Seite {number}")
        x, y = 20, 45
        for line in lines:
            if line == "|":
                x, y = 115, 45
            elif line == "picture":
                document.image(io.BytesIO(b"P5 1 1 255 \x80"), w=100)
            else:
                document.set_font("Helvetica", size=16 if line.startswith("# ") else 11)
                if line:
                    document.text(x, y, line.removeprefix("# "))
                y += 5
    return bytes(document.output())


def zip_file(files):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return file.getvalue()


def tar_file(files):
    with tarfile.open(fileobj=(file := io.BytesIO()), mode="w", format=tarfile.USTAR_FORMAT) as archive:
        for name, content in files.items():
            entry = tarfile.TarInfo(name)
            entry.size = len(content)
            archive.addfile(entry, io.BytesIO(content))
    return file.getvalue()
