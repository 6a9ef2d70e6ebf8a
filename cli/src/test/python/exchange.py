"""Checks that the files set.* agree, then writes their boards in other forms and prints those files' names."""

import numpy as np
import pandas as pd

lines = pd.read_json("set.jsonl", lines=True)
table = pd.read_csv("set.csv")
parquet = pd.read_parquet("set.parquet")
archive = np.load("set.npz")
boards = np.load("set.npy")

signs = {"X": 1, "O": -1}
drawn = [[[signs.get(cell, 0) for cell in row] for row in board.split("/")] for board in lines["board"]]
flat = boards.reshape(-1, 42)
assert boards.dtype == np.int8 and boards.shape == (60, 6, 7)
assert boards.tolist() == drawn == archive["boards"].tolist()
assert np.stack(parquet["board"]).tolist() == flat.tolist()
assert table["board"].tolist() == lines["board"].tolist()
for name in ("next", "winner"):
    assert archive[name].tolist() == [signs.get(player, 0) for player in lines[name]]
for frame in (lines, table, parquet):
    np.testing.assert_array_equal(frame["score"].astype(float), archive["score"])
np.testing.assert_array_equal(table[[f"score_{column}" for column in range(1, 8)]], archive["move_scores"])
np.testing.assert_array_equal(np.sign(archive["score"]), archive["value"])

planes = np.stack([boards == 1, boards == -1], axis=1)
arrays = {
    "halves.npy": boards.astype("float16"),
    "big-endian.npy": flat.astype(">i4"),
    "fortran.npy": np.asfortranarray(boards.astype("float64")),
    "planes.npy": planes,
    "planes-last.npy": np.moveaxis(planes, 1, -1).astype("uint8"),
}
for name, array in arrays.items():
    np.save(name, array)
    print(name)
np.savez_compressed("packed.npz", x=boards, y=archive["winner"])
print("packed.npz")

cells = pd.DataFrame(flat, columns=[f"pos_{cell}" for cell in range(42)])
for codec in ("snappy", "gzip", "zstd", "lz4", None):
    cells.to_parquet(f"{codec}.parquet", compression=codec, row_group_size=25)
    print(f"{codec}.parquet")
pd.DataFrame({"board": drawn}).to_parquet("nested.parquet", data_page_version="2.0")
notes = [None if row % 3 else f"note {row}" for row in range(len(flat))]
small_pages = {"data_page_size": 1, "write_batch_size": 7}
deltas = {"use_dictionary": False, "column_encoding": "DELTA_BINARY_PACKED"}
for name, frame, options in (
    ("pages", cells.assign(note=notes), small_pages),
    ("listed-pages", pd.DataFrame({"board": drawn, "note": notes}), small_pages),
    ("undictionaried", cells.astype("float64"), {"use_dictionary": False, "data_page_version": "2.0"}),
    ("deltas", cells, deltas),
):
    frame.to_parquet(f"{name}.parquet", **options)
    print(f"{name}.parquet")
cells.to_excel("cells.xlsx")
print("nested.parquet\ncells.xlsx")
