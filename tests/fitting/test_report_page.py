import base64
import re

from roadhold.studies.report import Heading, Image, Table, write_report


def test_text_stays_text_everywhere(tmp_path):
    text = '<b x="{{ 1 + 1 }}">&'
    blocks = [text, Heading(text), Table([text], [[text]], text), Image(b"", text)]
    write_report(tmp_path / "page.html", text, blocks)
    page = (tmp_path / "page.html").read_text("utf-8")
    assert "<b " not in page
    assert page.count("&lt;b x=&#34;{{ 1 + 1 }}&#34;&gt;&amp;") == 8


def test_numbers_are_rounded_and_images_embedded(tmp_path):
    png = bytes(range(256))
    blocks = [Table(["a", "b", "c"], [[1 / 3, 123456.7, 123456]]), Image(png, "plot")]
    write_report(tmp_path / "page.html", "Title", blocks)
    page = (tmp_path / "page.html").read_text("utf-8")
    assert re.findall(r"<td[^>]*>([^<]*)", page) == ["0.3333", "123457", "123456"]
    [source] = re.findall(r'(?:src|href)="([^"]*)"', page)
    assert base64.b64decode(source.removeprefix("data:image/png;base64,")) == png
