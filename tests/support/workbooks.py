"""Small .xlsx files, and changes to them that openpyxl would not write."""

from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl import Workbook


def workbook(name="weapons.xlsx", formats=(), merge=None, **sheets):
    book = Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    for cell, number_format in dict(formats).items():
        sheet[cell].number_format = number_format
    if merge:
        sheet.merge_cells(merge)
    book.save(name)
    return name


def patched(name, old, new):
    """The workbook, with some XML of its first sheet replaced."""
    with ZipFile(name) as archive:
        members = {member: archive.read(member) for member in archive.namelist()}
    sheet = members["xl/worksheets/sheet1.xml"].decode()
    assert old in sheet
    with ZipFile(name, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        for member, content in (members | {"xl/worksheets/sheet1.xml": sheet.replace(old, new)}).items():
            archive.writestr(member, content)
    return name
