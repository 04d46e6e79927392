"""Writes the workbooks in this folder. It needs openpyxl, xlwt and LibreOffice."""
import datetime
import pathlib
import subprocess
import tempfile

import openpyxl
import xlwt

here = pathlib.Path(__file__).parent

book = openpyxl.Workbook()
notes = book.active
notes.title = "Notes"
notes.append(["Pendulum, second try"])
notes.append(["Mass", 0.25])
data = book.create_sheet("Höhe 高さ")
data.append(["Run 2"])
data.append([])
data.append(["t (s)", "x (m)", "v (m/s)", "twice", "share"])
for row, values in enumerate([(0, 1.234, 1.5), (0.125, None, 1.5), (0.25, -1200, 1.5)], start=4):
    data.append([*values, f"=2*A{row}", 0.07])
    data.cell(row, 3).number_format = '0.0 "m/s"'
    data.cell(row, 5).number_format = "0%"
clock = book.create_sheet("Clock")
clock.append(["when", "stopwatch", "T (°C)"])
for milliseconds, reading in (0, "20,5"), (1250, "20,75"):
    passed = datetime.timedelta(milliseconds=milliseconds)
    clock.append([datetime.datetime(2026, 1, 31, 23, 59, 59) + passed, datetime.timedelta(seconds=5) + passed, reading])
    clock.cell(clock.max_row, 2).number_format = "mm:ss.00"
book.save(here / "openpyxl.xlsx")

with tempfile.TemporaryDirectory() as folder:
    book.save(f"{folder}/libreoffice.xlsx")
    for ending in "xlsx", "ods", "xls":
        subprocess.run(["soffice", f"-env:UserInstallation=file://{folder}/profile", "--headless", "--convert-to",
                        ending, "--outdir", here, f"{folder}/libreoffice.xlsx"], check=True)

# The sheets that a phone's sensor app exports.
old = xlwt.Workbook()
for name, rows in (("Raw Data", [("Time (s)", "Acceleration x (m/s^2)"), (0, 1.234), (0.01, 0.9)]),
                   ("Metadata Device", [("property", "value"), ("version", "1.0")])):
    sheet = old.add_sheet(name)
    for row, values in enumerate(rows):
        for column, value in enumerate(values):
            sheet.write(row, column, value)
old.save(here / "xlwt.xls")
