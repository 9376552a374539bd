import numpy as np
import openpyxl
import pytest
from scipy.io import savemat

from roadhold.formats.errors import InputError
from roadhold.studies.fitting import fit_tire, read_run

DAT = """TIRF Data File: made up for a test
ET\tV\tSA\tIA\tRL\tP\tFX\tFY\tFZ\tMZ\tSR\tSL
s\tmph\tdeg\tdeg\tin\tpsi\tlb\tlb\tlb\tft-lb\tnone\tnone
0.00\t25\t3\t2\t9\t12\t10\t-100\t-200\t10\t0.5\t0.01
0.01\t25\t3\t2\t9\t12\t10\t-100\t-200\t10\t0.5\t0.01
"""
# Worked by hand from the definitions of the pound, the inch and the mile.
IN_SI = {
    "speed": 11.176, "alpha": -0.05235988, "gamma": 0.03490659, "loaded_radius": 0.2286,
    "pressure": 82737.09, "fx": 44.48222, "fy": 444.8222, "fz": 889.6443, "mz": -13.55818,
    "kappa": 0.01,
}  # fmt: skip
TYDEX = """**HEADER
RELEASE   Release of TYDEX format                 1.3
**CONSTANTS
MANUFACT  Manufacturer                            Nobody
FZW       Load                          kN        9
INFLPRES  Fülldruck                     bar       2.5
INCLANGL  Inclination                   deg       0
**MEASURCHANNELS
! name    description                   unit      factor    offsets
SLIPANGL  Slip angle                    deg       0.01      0         0
LONGSLIP  Slip                          %         0.01
FYH       Lateral force                 N         1
FZH       Load                          N         1
MZH       Moment                        Nm        1
**MEASURDATA
300 -150 -2000
4000 50
0 0 0 4100 0
**END
"""


def read(tmp_path, name, text, **options):
    (tmp_path / name).write_text(text, "latin-1")
    return read_run(tmp_path / name, **options)


def first_row(run):
    return {name: values[0] for name, values in run.channels.items() if name != "time"}


def test_every_file_form_gives_the_same_curves(rig, cornering, drive_brake, full_fit, tmp_path):
    forms = {
        "si.dat": rig.write_dat,
        "us.dat": lambda path, run: rig.write_dat(path, run, us=True),
        "us.mat": lambda path, run: rig.write_mat(path, run, us=True),
        "run.tdx": rig.write_tydex,
        "run.csv": rig.write_csv,
    }
    point = np.meshgrid(
        [2000, 7000], np.linspace(-0.25, 0.25, 11), np.linspace(-0.2, 0.2, 11), 0.05
    )
    expected = full_fit.tire.forces(*point)
    for name, write in forms.items():
        runs = []
        for index, channels in enumerate((cornering, drive_brake)):
            write(path := tmp_path / f"{index}{name}", channels)
            runs.append(read_run(path, axes="sae" if name == "run.csv" else None))
        wrench = fit_tire(runs, 0.33).tire.forces(*point)
        for got, wanted in zip(wrench[:6], expected[:6], strict=True):
            np.testing.assert_allclose(got, wanted, atol=1e-4 * np.abs(wanted).max(), err_msg=name)


def test_us_units_and_sae_axes(tmp_path):
    run = read(tmp_path, "run.dat", DAT)
    assert first_row(run) == pytest.approx(IN_SI, rel=1e-6)
    assert (len(run), run.axes, run.ignored) == (2, "sae", ("SR",))


def test_workbook_with_a_title_and_a_row_of_units(tmp_path):
    book = openpyxl.Workbook()
    for number, line in enumerate(DAT.splitlines()):
        book.active.append([float(cell) if number > 2 else cell for cell in line.split("\t")])
    book.save(tmp_path / "run.xlsx")
    assert first_row(read_run(tmp_path / "run.xlsx", "sae")) == pytest.approx(IN_SI, rel=1e-6)


@pytest.mark.parametrize(
    ("text", "options"),
    [
        ("alpha_rad,kappa,fz_n,fy_n\n0.05,0.1,2000,-900", {}),
        ("Slip Angle (rad);SL [%];Load [kN];FY [N]\n0,05;10;2;-900", {"axes": "iso"}),
        ("sa,sl,fz,fy\n[rad],[%],[N],[N]\n\n-0.05,10,-2000,900", {"axes": "SAE"}),
        ("sa,sl,fz,fy\nrad,-,N,N\n-0.05,0.1,2000,900", {"axes": "sae", "flip": ["FZ"]}),
        ("SA,SL,FZ [lb],FY\n0.05,0.1,2,-900", {"axes": "iso", "units": "ttc-si,SA=rad,fz=kN"}),
    ],
)
def test_tables_as_people_write_them(tmp_path, text, options):
    run = read(tmp_path, "run.csv", text, **options)
    assert first_row(run) == pytest.approx({"alpha": 0.05, "kappa": 0.1, "fz": 2000, "fy": -900})


def test_tydex_factors_constants_and_wrapped_records(tmp_path):
    expected = {"alpha": 0.05235988, "kappa": -0.015, "gamma": 0, "pressure": 2.5e5}
    expected |= {"fy": -2000, "fz": 4000, "mz": 50}
    assert first_row(read(tmp_path, "run.TDB", TYDEX)) == pytest.approx(expected)
    leaning = read(tmp_path, "run.tdx", TYDEX.replace("deg       0\n", "deg       3\n"))
    assert "mz" not in leaning.channels


@pytest.mark.parametrize(
    ("name", "text", "options", "message"),
    [
        ("a.dat", DAT, {"axes": "iso"}, "likely in SAE axes"),
        ("a.dat", DAT.replace("-200", "200"), {}, "--axes iso.*--flip FZ"),
        ("a.dat", DAT.replace("TIRF", "Some"), {}, "does not state its axes"),
        ("a.dat", DAT.replace("ft-lb", "stone"), {}, "MZ: 'stone' is not a known unit"),
        ("a.dat", DAT.replace("deg", "rad"), {}, "SA reaches 3 .* impossible"),
        ("a.dat", DAT.replace("psi", "Pa"), {}, "impossible for a pressure"),
        ("a.dat", DAT.replace("0.01\n", "20\n"), {}, "impossible for a slip ratio"),
        ("a.dat", DAT.replace("-100", "n/a", 1), {}, "line 4, column 'fy'"),
        ("a.dat", DAT.replace("SR", "kappa"), {}, "both 'kappa' and 'SL'"),
        ("a.dat", DAT.replace("FZ", "FZZ"), {}, r"no values of the load \(FZ\).*FZZ"),
        ("a.dat", DAT, {"units": "FY=kN"}, "FY is over four times the load"),
        ("a.dat", DAT, {"flip": ["FYY"]}, "Did you mean 'FY'"),
        ("a.dat", DAT, {"units": "metric"}, "is not ttc-si"),
        ("a.dat", "\n".join(DAT.splitlines()[:3]), {}, "no rows below"),
        ("a.csv", "sa [deg],fz,fy\nrad,N,N\n1,2000,-900", {}, "unit below 'sa .deg.' is 'rad'"),
        ("a.csv", "sa,fz,fy\n1,2000,-900", {"axes": "iso"}, "sa has no unit"),
        ("a.tdx", TYDEX.replace("0.01      0 ", "0.01      5 "), {}, "line 10.*offset"),
        ("a.tdx", TYDEX.replace("4000 50", "4000"), {}, "line 18.*5 channels"),
        ("a.tdx", TYDEX.replace("4100", "4,1"), {}, "line 18.*decimal points"),
        ("a.tdx", TYDEX.replace("**END", ""), {}, "cut short"),
        ("a.mat", DAT, {}, "cannot be read as a MAT-file"),
        ("a.mat", "MATLAB 7.3".ljust(124) + "\0\2IM", {}, "save it with '-v7'"),
    ],
)
def test_bad_files_name_their_fault(tmp_path, name, text, options, message):
    with pytest.raises(InputError, match=f"(?s){message}"):
        read(tmp_path, name, text, **options)


def test_a_plain_mat_file_needs_units_axes_and_equal_lengths(tmp_path):
    path, run = tmp_path / "run.mat", {"SA": [1, 2, 3], "FY": [-1, -2, -3], "FZ": -200}
    savemat(path, run)
    assert read_run(path, "sae", "ttc-us").channels["fz"] == pytest.approx([889.6443] * 3)
    with pytest.raises(InputError, match="does not state its axes"):
        read_run(path)
    savemat(path, run | {"FZ": [-200, -200]})
    with pytest.raises(InputError, match="FZ has 2 values, but SA has 3"):
        read_run(path, "sae", "ttc-us")
