"""What is done to a board's project: drawing it, checking it and exporting from it."""

import subprocess
import tempfile
import zipfile
from collections import defaultdict
from pathlib import Path

from PIL import Image

from wordtray_hw.errors import UserError
from wordtray_wiring.circuit_boards import exported
from wordtray_wiring.circuit_boards.circuits.design import Design
from wordtray_wiring.circuit_boards.kicad import layout, project, schematic, sexpr
from wordtray_wiring.circuit_boards.kicad.sexpr import Node, child, children

GERBER_LAYERS = "F.Cu,B.Cu,F.Mask,B.Mask,F.SilkS,B.SilkS,F.Paste,Edge.Cuts"
PICTURE_PIXELS = 1200


def draw(design: Design, folder: Path) -> None:
    """Write the project afresh, and route it."""
    folder.mkdir(parents=True, exist_ok=True)
    project.write(design, folder)
    _file(folder, "sch").write_text(schematic.draw(design), encoding="utf-8")
    with tempfile.TemporaryDirectory() as scratch:
        _kicad("sch export netlist", Path(scratch, "netlist"), folder)
        netlist = sexpr.parse(Path(scratch, "netlist").read_text(encoding="utf-8"))
    _compare(design, netlist)
    layout.lay_out(design, netlist, _file(folder, "pcb"))


def check(folder: Path, reports: Path) -> None:
    """Run ERC and DRC, where a warning counts as an error. Then refresh the committed exports."""
    reports.mkdir(parents=True, exist_ok=True)
    strict = "--severity-all --exit-code-violations"
    _kicad(f"sch erc {strict}", reports / f"{folder.name}-erc.txt", folder)
    drc = f"pcb drc {strict} --schematic-parity --all-track-errors"
    _kicad(drc, reports / f"{folder.name}-drc.txt", folder)
    (folder / exported.STAMP).parent.mkdir(exist_ok=True)
    _kicad("pcb export ipcd356", folder / exported.NETLIST, folder)
    places = "pcb export pos --format csv --units mm --use-drill-file-origin"
    _kicad(places, folder / exported.PLACES, folder)
    fields = "Reference,Value,Footprint,Description,Manufacturer,MPN,LCSC"
    _kicad(f"sch export bom --fields {fields} --labels {fields}", folder / exported.PARTS, folder)
    (folder / exported.STAMP).write_text(exported.stamp(folder), encoding="utf-8")


def export(folder: Path, output: Path) -> None:
    """Write what a board house needs, and drawings to solder by."""
    name = folder.name
    with tempfile.TemporaryDirectory() as scratch:
        gerbers = f"pcb export gerbers --layers {GERBER_LAYERS} --subtract-soldermask"
        _kicad(f"{gerbers} --use-drill-file-origin", Path(scratch), folder)
        _kicad("pcb export drill --drill-origin plot --excellon-separate-th", Path(scratch), folder)
        with zipfile.ZipFile(output / f"{name}-gerbers.zip", "w", zipfile.ZIP_DEFLATED) as archive:
            for file in sorted(Path(scratch).iterdir()):
                archive.write(file, file.name)
    _kicad("sch export pdf", output / f"{name}-schematic.pdf", folder)
    drawing = "pcb export pdf --mode-single --black-and-white --layers F.Fab,Edge.Cuts"
    _kicad(f"{drawing} --exclude-value", output / f"{name}-assembly.pdf", folder)


def photograph(folder: Path, pictures: Path) -> None:
    """Render both faces of the bare board, side by side."""
    faces = []
    with tempfile.TemporaryDirectory() as scratch:
        for side in ("top", "bottom"):
            file, size = Path(scratch, f"{side}.png"), PICTURE_PIXELS
            _kicad(f"pcb render --side {side} --width {size} --height {size}", file, folder)
            face = Image.open(file)
            faces.append(face.crop(face.getbbox()))
    gap = PICTURE_PIXELS // 30
    both = Image.new("RGB", (2 * faces[0].width + gap, faces[0].height), "white")
    for index, shown in enumerate(faces):
        both.paste(shown, (index * (shown.width + gap), 0), shown)
    both.quantize(64).save(pictures / f"kit-{folder.name}-board.png", optimize=True)
    _kicad("sch export pdf", folder / "exported/schematic.pdf", folder)


def _compare(design: Design, netlist: Node) -> None:
    """Refuse a sheet whose wires meet by chance, which no rule check would mind."""
    meant = defaultdict(set)
    for component in design.components:
        for pin, net in schematic.pin_nets(component).items():
            meant[net or (component.reference, pin.number)].add((component.reference, pin.number))
    for net_node in children(child(netlist, "nets"), "net"):
        pins = {(child(n, "ref")[1], child(n, "pin")[1]) for n in children(net_node, "node")}
        if pins not in meant.values():
            name = child(net_node, "name")[1]
            raise UserError(f"{design.shape.name}: as drawn, {name} is not the net that was meant")


def _file(folder: Path, kind: str) -> Path:
    return folder / f"{folder.name}.kicad_{kind}"


def _kicad(command: str, output: Path, folder: Path) -> None:
    words = command.split()
    source = _file(folder, words[0])
    result = subprocess.run(
        ["kicad-cli", *words, "--output", output, source], capture_output=True, text=True
    )
    if result.returncode:
        is_report = words[1] in ("erc", "drc") and output.exists() and not result.stderr
        detail = output.read_text(encoding="utf-8") if is_report else result.stderr or result.stdout
        raise UserError(f"{source} fails KiCad's {' '.join(words[:2])}:\n{detail.strip()}")
