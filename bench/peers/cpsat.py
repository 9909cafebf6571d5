"""Prints the fewest presses of the all-on board by CP-SAT, or ? if it is not proved in time.

Usage: cpsat.py SIDE SECONDS
"""

import sys

from ortools.sat.python import cp_model


def fewest_presses(side: int, seconds: float) -> int | None:
    model = cp_model.CpModel()
    cells = [(row, column) for row in range(side) for column in range(side)]
    pressed = {cell: model.new_bool_var(str(cell)) for cell in cells}
    for row, column in cells:
        near = [(row, column), (row - 1, column), (row + 1, column), (row, column - 1), (row, column + 1)]
        model.add_bool_xor([pressed[cell] for cell in near if cell in pressed])
    model.minimize(sum(pressed.values()))
    solver = cp_model.CpSolver()
    solver.parameters.max_time_in_seconds = seconds
    return round(solver.objective_value) if solver.solve(model) == cp_model.OPTIMAL else None


if __name__ == "__main__":
    fewest = fewest_presses(int(sys.argv[1]), float(sys.argv[2]))
    print("?" if fewest is None else fewest)
